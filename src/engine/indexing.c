#include "engine/indexing.h"

#include "base/memory.h"

#include <stdlib.h>

Indexing indexing_new(const Rules *rules)
{
    const int cells = (int)rules_cells(rules), side = MIN(rules->width, rules->height);
    Indexing indexing = {
        .buttons.cells = allocate((size_t)cells, sizeof(Cell)),
        .lamps.cells = allocate((size_t)cells, sizeof(Cell)),
        .row_of = allocate((size_t)cells, sizeof(int)),
    };
    for (int i = 0; i < cells; i++) {
        const Cell cell =
            side == rules->width ? (Cell){i % side, i / side} : (Cell){i / side, i % side};
        if (rules_is_button(rules, cell))
            indexing.buttons.cells[indexing.buttons.count++] = cell;
        if (rules_is_lamp(rules, cell)) {
            indexing.row_of[cell_number(rules, cell)] = indexing.lamps.count;
            indexing.lamps.cells[indexing.lamps.count++] = cell;
        }
    }
    return indexing;
}

void indexing_free(Indexing *indexing)
{
    free(indexing->buttons.cells);
    free(indexing->lamps.cells);
    free(indexing->row_of);
}

size_t indexing_column(const Indexing *indexing, const Reach *reach, int column, int *rows)
{
    size_t count = 0;
    for (Walk walk = reach_walk(reach, indexing->buttons.cells[column]); walk_next(&walk);)
        for (int i = 0; i < walk.step; i++)
            rows[count++] = indexing->row_of[cell_number(&reach->rules, walk.lamp)];
    return count;
}
