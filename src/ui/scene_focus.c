/* Where the arrows and Tab take the cursor. */
#include "ui/scene.h"

#include <limits.h>
#include <stdlib.h>

/* The space between two stretches of a line; negative if they overlap. */
static int gap(int start, int length, int other_start, int other_length)
{
    return MAX(other_start - start - length, start - other_start - other_length);
}

Command scene_neighbour(const Scene *scene, Command from, int dx, int dy)
{
    const Target *origin = scene_find(scene, from);
    Command best = NO_COMMAND;
    int lowest = INT_MAX;
    for (size_t i = 0; origin && i < scene->target_count; i++) {
        const Rect a = origin->rect, b = scene->targets[i].rect;
        const int apart_x = gap(a.x, a.width, b.x, b.width),
                  apart_y = gap(a.y, a.height, b.y, b.height);
        const int ahead = dx ? apart_x : apart_y, aside = dx ? apart_y : apart_x;
        const bool lies_ahead = ahead >= 0 && (b.x - a.x) * dx + (b.y - a.y) * dy > 0;
        const bool leaves_the_row = dx != 0 && aside >= 0;
        if (!lies_ahead || leaves_the_row)
            continue;

        const int off_centre =
            abs(dx ? 2 * (b.y - a.y) + b.height - a.height : 2 * (b.x - a.x) + b.width - a.width);
        const int cost = 16 * ahead + 4 * MAX(aside, 0) + off_centre / 2;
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
    for (size_t at = (size_t)(origin - scene->targets);;) {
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
