#include "ui/shown_name.h"

#include "base/string.h"
#include "ui/paint/font.h"

#include <string.h>

void shown_name(const Rules *rules, Cell cell, char name[CELL_NAME_SIZE])
{
    cell_name(rules, cell, name);
    if (font_can_draw(name))
        return;
    const size_t number = cell_number(rules, cell), lamps = rules_place_count(rules);
    put_text(name, CELL_NAME_SIZE, "#%zu", 1 + (number < lamps ? number : number - lamps));
}

void shown_label(const Rules *rules, Cell cell, char label[LABEL_SIZE])
{
    char name[CELL_NAME_SIZE];
    shown_name(rules, cell, name);
    if (strlen(name) < LABEL_SIZE) {
        put_text(label, LABEL_SIZE, "%s", name);
        return;
    }
    const char *cut = name;
    while (cut - name < LABEL_SIZE / 4)
        utf8_next(&cut);
    const char *end = cut;
    while (strlen(end) > LABEL_SIZE / 2)
        utf8_next(&end);
    put_text(label, LABEL_SIZE, "%.*s.%s", (int)(cut - name), name, end);
}
