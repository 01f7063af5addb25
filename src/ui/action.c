#include "ui/action.h"

#include "base/string.h"

bool action_has_key(const Action *action, unsigned key)
{
    for (int i = 0; i < KEYS_FOR_AN_ACTION && action->keys[i]; i++)
        if (action->keys[i] == key)
            return true;
    return false;
}

static void append_key(unsigned key, char *text, size_t size)
{
    const int base = (int)(key % KEY_CONTROL);
    if (key & KEY_CONTROL)
        append_text(text, size, "Ctrl+");
    if (base == KEY_F1)
        append_text(text, size, "F1");
    else if (base == KEY_RIGHT_BUTTON)
        append_text(text, size, "right click");
    else if (base == KEY_ESCAPE)
        append_text(text, size, "Esc");
    else
        append_text(text, size, "%c", is_letter((char)base) ? base - 'a' + 'A' : base);
}

void action_describe_keys(const Action *action, char *text, size_t size)
{
    text[0] = '\0';
    for (int i = 0; i < KEYS_FOR_AN_ACTION && action->keys[i]; i++) {
        if (action->keys[i] & KEY_SHIFT)
            continue; /* a habit from other programs, and not worth the room */
        if (*text)
            append_text(text, size, ", ");
        append_key(action->keys[i], text, size);
    }
}
