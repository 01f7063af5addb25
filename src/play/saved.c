#include "play/saved.h"

#include "base/string.h"

#include <string.h>

enum {
    FORMAT = 1,
    EARLIER_ROUNDS = 50, /* kept besides the current one, so that the file stays small */
};

static const char MAGIC[] = "xlightoff state ";
static const char LEVEL_LETTERS[] = ".hdp";
static const char *const themes[] = {
    [CHOICE_UNSET] = "default", [CHOICE_NO] = "dark", [CHOICE_YES] = "light"};
static const char *const switches[] = {
    [CHOICE_UNSET] = "default", [CHOICE_NO] = "off", [CHOICE_YES] = "on"};

static bool read_choice(const char *word, const char *const words[3], Choice *choice)
{
    const int found = find_word(word, words, 3);
    *choice = (Choice)MAX(found, 0);
    return found >= 0;
}

static bool read_levels(char *text, Profile *profile)
{
    Piece piece;
    Error unused;
    if (!piece_parse(cut_word(&text), &piece, &unused) || piece_index(piece) < 0 ||
        strlen(text) != LEVEL_COUNT || strspn(text, LEVEL_LETTERS) != LEVEL_COUNT)
        return false;
    for (int i = 0; i < LEVEL_COUNT; i++)
        profile->levels[piece_index(piece)][i] =
            (LevelMark)(strchr(LEVEL_LETTERS, text[i]) - LEVEL_LETTERS);
    return true;
}

static bool read_entry(char *line, Profile *profile, History *history, size_t *done)
{
    const char *key = cut_word(&line);
    if (strcmp(key, "theme") == 0)
        return read_choice(line, themes, &profile->light_theme);
    if (strcmp(key, "animation") == 0)
        return read_choice(line, switches, &profile->animation);
    if (strcmp(key, "levels") == 0)
        return read_levels(line, profile);
    if (strcmp(key, "step") == 0)
        return history_add(history, line);

    if (strcmp(key, "solver") == 0)
        put_text(profile->solver, sizeof profile->solver, "%s", line);
    else if (strcmp(key, "helped") == 0 && history->count > 0)
        history_round(history)->helped = true;
    else if (strcmp(key, "here") == 0)
        *done = history->count;
    else
        return *key == '\0';
    return true;
}

static bool check_format(const char *line, Error *error)
{
    uint64_t format = 0;
    if (strncmp(line, "\xEF\xBB\xBF", 3) == 0)
        line += 3; /* an editor's byte order mark */
    if (strncmp(line, MAGIC, strlen(MAGIC)) != 0 ||
        !parse_number(line + strlen(MAGIC), INT32_MAX, &format) || format == 0)
        return FAIL(error, "is damaged at line 1");
    return format <= FORMAT || FAIL(error, "is from a newer version (format %d)", (int)format);
}

bool saved_read(FILE *in, Profile *profile, History *history, Error *error)
{
    char line[STEP_SIZE + 16];
    size_t done = 0;
    bool ended = false;
    for (long number = 1; fgets(line, sizeof line, in); number++) {
        const size_t length = strlen(line);
        const bool whole = (length > 0 && line[length - 1] == '\n') || feof(in);
        trim_end(line, " \t\r\n");
        if (number == 1) {
            if (!check_format(line, error))
                return false;
        } else if (strcmp(line, "end") == 0) {
            ended = true;
        } else if (!whole || (ended && *line) || !read_entry(line, profile, history, &done)) {
            return FAIL(error, "is damaged at line %ld", number);
        }
    }
    if (!ended)
        return FAIL(error, "is damaged: it ends too soon");
    if (done > 0)
        history_go_to(history, done);
    return true;
}

void saved_write(FILE *out, const Profile *profile, const History *history)
{
    fprintf(out, "%s%d\ntheme %s\nanimation %s\n", MAGIC, FORMAT, themes[profile->light_theme],
            switches[profile->animation]);
    if (*profile->solver)
        fprintf(out, "solver %s\n", profile->solver);
    for (int piece = 0; piece < NAMED_PIECES; piece++) {
        char marks[LEVEL_COUNT + 1] = "";
        for (int i = 0; i < LEVEL_COUNT; i++)
            marks[i] = LEVEL_LETTERS[profile->levels[piece][i]];
        if (strspn(marks, ".") < LEVEL_COUNT)
            fprintf(out, "levels %s %s\n", named_pieces[piece].name, marks);
    }

    size_t first = history->done;
    for (int rounds = 0; first > 0 && rounds <= EARLIER_ROUNDS;)
        rounds += history->steps[--first].begins;
    for (size_t i = first; i < history->count; i++)
        fprintf(out, "step %s\n%s%s", history->steps[i].text,
                history->steps[i].helped ? "helped\n" : "", i + 1 == history->done ? "here\n" : "");
    fputs("end\n", out);
}
