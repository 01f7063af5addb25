#include "x11/keys.h"

#include "base/string.h"
#include "ui/action.h"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <string.h>

static unsigned named_key(KeySym symbol)
{
    static const struct {
        KeySym symbol;
        unsigned key;
    } keys[] = {
        {XK_Left, KEY_LEFT},        {XK_Right, KEY_RIGHT},    {XK_Up, KEY_UP},
        {XK_Down, KEY_DOWN},        {XK_KP_Left, KEY_LEFT},   {XK_KP_Right, KEY_RIGHT},
        {XK_KP_Up, KEY_UP},         {XK_KP_Down, KEY_DOWN},   {XK_KP_4, KEY_LEFT},
        {XK_KP_6, KEY_RIGHT},       {XK_KP_8, KEY_UP},        {XK_KP_2, KEY_DOWN},
        {XK_Return, KEY_ENTER},     {XK_KP_Enter, KEY_ENTER}, {XK_Tab, KEY_TAB},
        {XK_ISO_Left_Tab, KEY_TAB}, {XK_Escape, KEY_ESCAPE},  {XK_F1, KEY_F1},
    };
    if (symbol >= XK_space && symbol <= XK_asciitilde)
        return (unsigned)to_lower((char)symbol);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].symbol == symbol)
            return keys[i].key;
    return KEY_NONE;
}

/* For a letter of another script: what the key says in a Latin layout that is also loaded, or
 * else what it would say on an American keyboard. */
static unsigned latin_twin(const XKeyEvent *event)
{
    static const struct {
        unsigned first_code;
        const char *letters;
    } rows[] = {{24, "qwertyuiop"}, {38, "asdfghjkl"}, {52, "zxcvbnm"}};
    for (int group = 0; group < XkbNumKbdGroups; group++) {
        const unsigned key =
            named_key(XkbKeycodeToKeysym(event->display, (KeyCode)event->keycode, group, 0));
        if (key < KEY_LEFT && is_letter((char)key))
            return key;
    }
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (event->keycode - rows[i].first_code < strlen(rows[i].letters))
            return (unsigned)rows[i].letters[event->keycode - rows[i].first_code];
    return KEY_NONE;
}

unsigned key_from_event(XKeyEvent *event)
{
    char unused[8];
    KeySym symbol = NoSymbol;
    XLookupString(event, unused, sizeof unused, &symbol, NULL);
    unsigned key = named_key(symbol);
    if (key == KEY_NONE && symbol > 0xFF)
        key = latin_twin(event);
    if (key == KEY_NONE || event->state & Mod1Mask)
        return KEY_NONE;
    return key | (event->state & ControlMask ? KEY_CONTROL : 0) |
           (event->state & ShiftMask ? KEY_SHIFT : 0);
}
