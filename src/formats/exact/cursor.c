#include "formats/exact/cursor.h"

#include "base/string.h"

#include <string.h>

Place cursor_place(const Cursor *cursor, const char *at)
{
    const Place start = cursor->place;
    return (Place){start.line, start.column > 0 ? start.column + (int)(at - cursor->start) : 0};
}

bool cursor_find_word(Cursor *cursor)
{
    cursor->next += strspn(cursor->next, " \t,");
    return *cursor->next != '\0';
}

bool cursor_take_name(Cursor *cursor, char name[CELL_NAME_SIZE], Error *error)
{
    const char *word = cursor->next;
    const Place place = cursor_place(cursor, word);
    const size_t length = strcspn(word, " \t,:*#");
    if (length == 0 && *word)
        return FAIL_AT(error, place, "a name must stand here, and cannot have '%c' in it", *word);
    if (length == 0)
        return FAIL_AT(error, place, "a name is missing here");
    if (length >= CELL_NAME_SIZE)
        return FAIL_AT(error, place, "this name is past the limit of %d bytes", CELL_NAME_SIZE - 1);
    memcpy(name, word, length);
    name[length] = '\0';
    make_printable(name);
    if (memcmp(name, word, length) != 0)
        return FAIL_AT(error, place, "the name '%s' is not printable UTF-8", name);
    cursor->next += length;
    return true;
}

bool cursor_take_colon(Cursor *cursor, const char *example, Error *error)
{
    cursor->next += strspn(cursor->next, " \t");
    if (*cursor->next != ':')
        return FAIL_AT(error, cursor_place(cursor, cursor->next),
                       "a colon must follow the name, which is one word, as in '%s'", example);
    cursor->next++;
    return true;
}
