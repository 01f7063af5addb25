#include "play/save/saved.h"

#include "base/string.h"
#include "play/save/format1.h"
#include "play/save/journal.h"

#include <string.h>

enum { FORMAT = 3 };

static const char MAGIC[] = "xlightoff state ", BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

typedef struct {
    char *next, *end;
    long number;  /* of the line last cut */
    bool whole;   /* it had its newline */
    bool is_text; /* it had no zero byte */
} Lines;

/* NULL after the last. */
static char *cut_line(Lines *lines)
{
    char *line = lines->next;
    if (line >= lines->end)
        return NULL;
    char *newline = memchr(line, '\n', (size_t)(lines->end - line));
    char *end = newline ? newline : lines->end;
    *end = '\0';
    lines->next = end + 1;
    lines->number++;
    lines->whole = newline != NULL;
    lines->is_text = line + strlen(line) == end;
    trim_end(line, " \t\r");
    return line;
}

static bool damaged(const Lines *lines, Error *error)
{
    return FAIL(error, "is damaged at line %ld", MAX(lines->number, 1));
}

/* A last line without its newline is one that was being written, and does not count. */
static bool read_journal(Lines *lines, Profile *profile, History *history, Error *error)
{
    for (char *line = cut_line(lines); line && lines->whole; line = cut_line(lines))
        if (!lines->is_text || !journal_read_line(line, profile, history))
            return damaged(lines, error);
    return true;
}

static bool read_format1_lines(Lines *lines, Format1 *reader, History *found, Error *error)
{
    for (char *line = cut_line(lines); line; line = cut_line(lines))
        if (!lines->is_text || !format1_read_line(reader, line, found))
            return damaged(lines, error);
    return reader->ended || FAIL(error, "is damaged: it ends too soon");
}

static bool read_format1(Lines *lines, Stamp written, Profile *profile, History *found,
                         const History *history, Error *error)
{
    const size_t size = (size_t)MAX(lines->end - lines->next, 0);
    Format1 reader = {import_begin(profile, written, lines->next, size)};
    const bool whole = read_format1_lines(lines, &reader, found, error);
    if (whole)
        format1_finish(&reader, found, history);
    import_free(&reader.import);
    return whole;
}

static bool read_heading(Lines *lines, uint64_t *format, Error *error)
{
    const char *heading = cut_line(lines);
    if (heading && strncmp(heading, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        heading += strlen(BYTE_ORDER_MARK);
    if (!heading || strncmp(heading, MAGIC, strlen(MAGIC)) != 0 ||
        !parse_number(heading + strlen(MAGIC), INT32_MAX, format) || *format == 0)
        return damaged(lines, error);
    return *format <= FORMAT || FAIL(error, "is from a newer version (format %d)", (int)*format);
}

SavedKind saved_read(char *text, size_t size, Stamp written, Profile *profile, History *history,
                     Error *error)
{
    Lines lines = {text, text + size};
    uint64_t format = 0;
    if (!read_heading(&lines, &format, error))
        return SAVED_UNUSABLE;
    if (format == 1 && !history)
        return SAVED_OLDER; /* it is imported whole, when a window starts, or not at all */

    History found = {0}, *wanted = history ? &found : NULL;
    const bool whole = format == 1 ? read_format1(&lines, written, profile, &found, history, error)
                                   : read_journal(&lines, profile, wanted, error);
    if (whole && history)
        history_merge(history, &found);
    history_free(&found);
    if (!whole)
        return SAVED_UNUSABLE;
    return format < FORMAT ? SAVED_OLDER : SAVED_CURRENT;
}
