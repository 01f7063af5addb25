/* Where the arrows and Tab take the cursor. */
#include "ui/scene.h"

#include <limits.h>
#include <stdlib.h>

/* The space between two stretches of a line; negative if they overlap. */
static int gap(int start, int length, int other_start, int other_length)
{
    return MAX(other_start - start - length, start - other_start - other_length);
}

static Rect transposed(Rect rect)
{
    return (Rect){rect.y, rect.x, rect.height, rect.width};
}

/* Of a move by an arrow, or INT_MAX if it does not lead there. Sideways, it keeps to the row. */
static int cost_of_move(Rect from, Rect to, int dx, int dy)
{
    if (dx == 0) { /* from here on, the move is along x */
        from = transposed(from);
        to = transposed(to);
    }
    const int ahead = gap(from.x, from.width, to.x, to.width);
    const int aside = gap(from.y, from.height, to.y, to.height);
    const bool lies_ahead = ahead >= 0 && (to.x - from.x) * (dx + dy) > 0;
    const bool leaves_the_row = dx != 0 && aside >= 0;
    if (!lies_ahead || leaves_the_row)
        return INT_MAX;
    const int off_centre = abs(2 * (to.y - from.y) + to.height - from.height) / 2;
    return 16 * ahead + 4 * MAX(aside, 0) + off_centre;
}

Command scene_neighbour(const Scene *scene, Command from, int dx, int dy)
{
    const Target *origin = scene_find(scene, from);
    if (!origin)
        return NO_COMMAND;
    Command best = NO_COMMAND;
    int lowest = INT_MAX;
    for (size_t i = 0; i < scene->target_count; i++) {
        const int cost = cost_of_move(origin->rect, scene->targets[i].rect, dx, dy);
        if (cost < lowest) {
            lowest = cost;
            best = scene->targets[i].command;
        }
    }
    return best;
}

/* The target of the grid, or of any for NULL, that is nearest to the middle of the page. Without
 * one, the first of all. */
static Command middle_of_grid(const Scene *scene, const Action *grid)
{
    Command best = scene->target_count > 0 ? scene->targets[0].command : NO_COMMAND;
    int nearest = INT_MAX;
    for (const Target *target = scene->targets; target < scene->targets + scene->target_count;
         target++) {
        const Rect rect = target->rect;
        const int distance = abs(2 * rect.x + rect.width - scene->width) +
                             abs(2 * rect.y + rect.height - scene->height);
        const Action *action = target->command.action;
        if (!action->is_grid || (grid && action != grid) || distance >= nearest)
            continue;
        nearest = distance;
        best = target->command;
    }
    return best;
}

Command scene_next_stop(const Scene *scene, Command from, int step)
{
    const Target *origin = scene_find(scene, from);
    if (!origin)
        return scene_first_focus(scene);
    size_t at = (size_t)(origin - scene->targets);
    for (;;) {
        at = (at + (step > 0 ? 1 : scene->target_count - 1)) % scene->target_count;
        const Command next = scene->targets[at].command;
        if (!next.action->is_grid)
            return next;
        if (next.action != from.action)
            return middle_of_grid(scene, next.action);
    }
}

Command scene_first_focus(const Scene *scene)
{
    return scene_find(scene, scene->likeliest) ? scene->likeliest : middle_of_grid(scene, NULL);
}
