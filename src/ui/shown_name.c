#include "ui/shown_name.h"

#include "base/string.h"
#include "ui/paint/font.h"

void shown_name(const Rules *rules, Cell cell, char name[CELL_NAME_SIZE])
{
    cell_name(rules, cell, name);
    if (font_can_draw(name))
        return;
    const size_t number = cell_number(rules, cell), lamps = rules_place_count(rules);
    put_text(name, CELL_NAME_SIZE, "#%zu", 1 + (number < lamps ? number : number - lamps));
}
