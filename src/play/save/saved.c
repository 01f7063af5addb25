#include "play/save/saved.h"

#include "base/string.h"
#include "play/save/format1.h"
#include "play/save/journal.h"

#include <inttypes.h>
#include <string.h>

enum { FORMAT = 2, KEY_SIZE = 32 };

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
    char *newline = memchr(line, '\n', (size_t)(lines->end - line)),
         *end = newline ? newline : lines->end;
    *end = '\0';
    *lines = (Lines){end + 1, lines->end, lines->number + 1, newline != NULL,
                     line + strlen(line) == end};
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
    for (char *line; (line = cut_line(lines)) != NULL && lines->whole;)
        if (!lines->is_text || !journal_read_line(line, profile, history))
            return damaged(lines, error);
    return true;
}

static bool read_format1(Lines *lines, Stamp written, Profile *profile, History *history,
                         Error *error)
{
    Format1 reader = {written};
    for (char *line; (line = cut_line(lines)) != NULL;)
        if (!lines->is_text || !format1_read_line(&reader, line, profile, history))
            return damaged(lines, error);
    return format1_finish(&reader, history) || FAIL(error, "is damaged: it ends too soon");
}

/* A file in format 1 is never changed or removed, so the profile remembers having taken it in. */
static void name_migration(const char *text, size_t size, char key[KEY_SIZE])
{
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++)
        hash = scramble(hash + (unsigned char)text[i] + 1);
    put_text(key, KEY_SIZE, "migrated.%016" PRIx64, hash);
}

static bool migrate(Lines *lines, Stamp written, Profile *profile, History *history, Error *error)
{
    char key[KEY_SIZE];
    name_migration(lines->next, (size_t)MAX(lines->end - lines->next, 0), key);
    if (!history || profile_find(profile, key))
        return true;
    if (!read_format1(lines, written, profile, history, error))
        return false;
    profile_offer(profile, key, 0, "");
    return true;
}

bool saved_read(char *text, size_t size, Stamp written, Profile *profile, History *history,
                Error *error)
{
    Lines lines = {text, text + size};
    const char *heading = cut_line(&lines);
    uint64_t format = 0;
    if (heading && strncmp(heading, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        heading += strlen(BYTE_ORDER_MARK);
    if (!heading || strncmp(heading, MAGIC, strlen(MAGIC)) != 0 ||
        !parse_number(heading + strlen(MAGIC), INT32_MAX, &format) || format == 0)
        return damaged(&lines, error);
    if (format > FORMAT)
        return FAIL(error, "is from a newer version (format %d)", (int)format);

    History found = {0}, *wanted = history ? &found : NULL;
    const bool whole = format == 1 ? migrate(&lines, written, profile, wanted, error)
                                   : read_journal(&lines, profile, wanted, error);
    if (whole && history)
        history_merge(history, &found);
    history_free(&found);
    return whole;
}
