#include "play/save/journal.h"

#include "base/string.h"
#include "play/pencil.h"

#include <inttypes.h>
#include <string.h>

static const char HELPED[] = "helped", PLAYED_OUT[] = "played-out", EDITING[] = "editing",
                  PENCIL[] = "pencil";

static void write_round(FILE *out, Round *round)
{
    for (; round->steps_written < round->count; round->steps_written++) {
        fprintf(out, "step %zu %zu ", round->journal_number, round->steps_written + 1);
        round_write_step(round, round->steps_written, out);
        fputc('\n', out);
    }
    if (round->state_written)
        return;
    fprintf(out, "round %zu %zu %" PRId64 " %" PRId64 " %" PRId64, round->journal_number,
            round->done, round->began, round->played, round->seen);
    if (round->helped)
        fprintf(out, " %s", HELPED);
    if (round->played_out)
        fprintf(out, " %s", PLAYED_OUT);
    if (round->editing)
        fprintf(out, " %s", EDITING);
    if (pencil_marks(round)) {
        fprintf(out, " %s", PENCIL);
        pencil_write(round, out);
    }
    fputc('\n', out);
    round->state_written = true;
}

void journal_write(FILE *out, Profile *profile, History *history, size_t *rounds)
{
    for (size_t i = 0; i < profile->count; i++) {
        Record *record = &profile->records[i];
        if (!record->written)
            fprintf(out, "record %s %" PRId64 "%s%s\n", record->key, record->rank,
                    *record->text ? " " : "", record->text);
        record->written = true;
    }
    for (size_t i = 0; i < history->count; i++) {
        Round *round = &history->rounds[i];
        if (round->journal_number == 0)
            round->journal_number = ++*rounds;
        write_round(out, round);
    }
}

void journal_start_over(Profile *profile, History *history, size_t *rounds)
{
    *rounds = 0;
    for (size_t i = 0; i < profile->count; i++)
        profile->records[i].written = false;
    for (size_t i = 0; i < history->count; i++) {
        Round *round = &history->rounds[i];
        round->journal_number = round->steps_written = 0;
        round->state_written = false;
    }
}

/* A number from 1 to `most`, or 0 if the next word is none. */
static size_t cut_ordinal(char **line, size_t most)
{
    uint64_t number = 0;
    return parse_number(cut_word(line), most, &number) ? (size_t)number : 0;
}

static bool cut_stamp(char **line, Stamp *stamp)
{
    uint64_t number = 0;
    const bool valid = parse_number(cut_word(line), MAX_STAMP, &number);
    *stamp = (Stamp)number;
    return valid;
}

/* Cuts the next word only if it is this one. */
static bool cut_flag(char **line, const char *flag)
{
    *line += strspn(*line, " \t");
    const size_t length = strcspn(*line, " \t");
    const bool is_next = length == strlen(flag) && strncmp(*line, flag, length) == 0;
    if (is_next)
        cut_word(line);
    return is_next;
}

static bool read_record(char *line, Profile *profile)
{
    const char *key = cut_word(&line);
    Stamp rank = 0;
    if (!cut_stamp(&line, &rank))
        return false;
    profile_offer(profile, key, rank, line);
    return true;
}

static bool read_step(char *line, History *history)
{
    const size_t number = cut_ordinal(&line, history->count + 1);
    if (number == 0)
        return false;
    Round *round = number > history->count ? history_append(history) : &history->rounds[number - 1];
    const size_t step = cut_ordinal(&line, round->count + 1);
    if (step == 0)
        return false;
    round_go_to(round, step - 1);
    return round_parse_step(round, line);
}

static bool read_round(char *line, History *history)
{
    const size_t number = cut_ordinal(&line, history->count);
    if (number == 0)
        return false;
    Round *round = &history->rounds[number - 1];
    round_go_to(round, cut_ordinal(&line, round->count));
    if (round->done == 0 || !cut_stamp(&line, &round->began) || !cut_stamp(&line, &round->played) ||
        !cut_stamp(&line, &round->seen))
        return false;
    round->helped = cut_flag(&line, HELPED);
    round->played_out = cut_flag(&line, PLAYED_OUT);
    round->editing = cut_flag(&line, EDITING);
    const bool has_marks = cut_flag(&line, PENCIL);
    return (has_marks || !*line) && pencil_parse(round, line);
}

Stamp journal_stamp_of_line(char *line)
{
    Stamp began = 0, played = 0, seen = 0;
    if (!cut_flag(&line, "round"))
        return 0;
    cut_word(&line); /* its number */
    cut_word(&line); /* its steps that are done */
    const bool valid =
        cut_stamp(&line, &began) && cut_stamp(&line, &played) && cut_stamp(&line, &seen);
    return valid ? MAX(played, seen) : 0;
}

bool journal_read_line(char *line, Profile *profile, History *history)
{
    const char *word = cut_word(&line);
    if (strcmp(word, "record") == 0)
        return read_record(line, profile);
    if (strcmp(word, "step") == 0)
        return !history || read_step(line, history);
    if (strcmp(word, "round") == 0)
        return !history || read_round(line, history);
    return *word == '\0';
}
