#include "play/session_view.h"

#include "base/clock.h"

const Answer *view_par(const SessionView *view)
{
    return analysis_par(&view->par);
}

double view_busy_since(const SessionView *view)
{
    return view->current.state == ANALYSIS_RUNNING ? view->current.started_at : NEVER;
}

bool view_shows_help(const SessionView *view)
{
    const Analysis *analysis = &view->current;
    if (analysis->topic == TOPIC_REPLY || analysis->topic == TOPIC_MISTAKE)
        return false;
    return analysis->state == ANALYSIS_DONE || analysis_has_preview(analysis);
}

bool view_plays_drawing(const SessionView *view)
{
    return view->start->origin.kind == ORIGIN_NONE && position_equal(view->start, &view->drawing);
}
