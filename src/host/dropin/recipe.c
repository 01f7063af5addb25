#include "host/dropin/recipe.h"

#include "base/folders.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/string.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_INCLUDED = 256 };

/* The language is that of solvers/ in the source tree. Hidden names cannot clash with the C
 * library's, and our header comes first so that no stale copy of it counts. */
static const char FLAGS[] = "-std=c11 -O2 -g -pthread -shared -fPIC "
#ifdef _POSIX_C_SOURCE
                            "-D_POSIX_C_SOURCE=200809L "
#endif
#ifdef __APPLE__
                            "-undefined dynamic_lookup "
#endif
                            "-fvisibility=hidden -I. -include " HEADER_FILE " -o " LIBRARY_FILE;

typedef struct {
    Recipe *recipe;
    ino_t seen[MAX_INCLUDED]; /* headers may include each other */
    size_t seen_count;
} Scan;

static void mix_in(uint64_t *hash, const char *text)
{
    do
        *hash = scramble(*hash + 1 + (unsigned char)*text);
    while (*text++);
}

static void add_word(Recipe *recipe, const char *word)
{
    recipe->words = reserve(recipe->words, &recipe->capacity, recipe->count + 2, sizeof(char *));
    recipe->words[recipe->count++] = copy_string(word);
    recipe->words[recipe->count] = NULL;
    mix_in(&recipe->fingerprint, word);
}

/* A relative path is made absolute, since the compiler runs in another folder. */
static void add_program(Recipe *recipe, const char *name)
{
    char path[PATH_SIZE];
    put_text(path, sizeof path, "%s", name);
    if (strchr(path, '/'))
        make_absolute(path);
    add_word(recipe, path);
}

/* Parted by blanks, with no quoting. Accepts NULL. */
static void add_words(Recipe *recipe, const char *text)
{
    char *copy = copy_string(text ? text : ""), *rest = copy;
    for (const char *word; *(word = cut_word(&rest));) {
        if (recipe->count == 0)
            add_program(recipe, word);
        else
            add_word(recipe, word);
    }
    free(copy);
}

/* src/build/solver-libraries.sh has the same rule, for the source tree. */
static bool is_library(const char *word)
{
    if (strncmp(word, "-l", 2) != 0 || !(is_letter(word[2]) || is_digit(word[2])))
        return false;
    for (const char *at = word + 2; *at; at++)
        if (!is_letter(*at) && !is_digit(*at) && !strchr("_+.-", *at))
            return false;
    return true;
}

/* Adds the libraries of an "xlo-libs:" line. Returns NULL, or the first word that names none. */
static const char *add_libraries(Recipe *recipe, char *line)
{
    static const char key[] = "xlo-libs:";
    char *rest = strstr(line, key);
    const bool only_quoted = rest && line + strcspn(line, "\"`") < rest;
    if (!rest || only_quoted)
        return NULL;
    rest += strlen(key);
    char *end = strstr(rest, "*/");
    if (end)
        *end = '\0';
    trim_end(rest, "\r\n");
    for (const char *word; *(word = cut_word(&rest)); add_word(recipe, word))
        if (!is_library(word))
            return word;
    return NULL;
}

/* Finds the file that a line such as #include "tables.h" means, if it is new to the scan. */
static bool find_included(Scan *scan, const char *line, const char *from, char path[PATH_SIZE])
{
    char name[256];
    struct stat file;
    if (sscanf(line, " # include \"%255[^\"]", name) != 1)
        return false;
    put_text(path, PATH_SIZE, "%.*s%s", *name == '/' ? 0 : (int)(file_name(from) - from), from,
             name);
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || scan->seen_count == MAX_INCLUDED)
        return false;
    for (size_t i = 0; i < scan->seen_count; i++)
        if (scan->seen[i] == file.st_ino)
            return false;
    scan->seen[scan->seen_count++] = file.st_ino;
    return true;
}

static bool scan_file(Scan *scan, const char *path, Error *error)
{
    FILE *in = fopen(path, "r");
    if (!in)
        return FAIL(error, "%s: %s", file_name(path), strerror(errno));

    char *line = NULL, included[PATH_SIZE];
    size_t capacity = 0;
    bool sound = true;
    for (long number = 1; sound && getline(&line, &capacity, in) >= 0; number++) {
        mix_in(&scan->recipe->contents, line);
        if (find_included(scan, line, path, included))
            sound = scan_file(scan, included, error);
        const char *refused = add_libraries(scan->recipe, line);
        if (refused)
            sound = FAIL(error, "%s:%ld: error: xlo-libs takes only libraries, as -lNAME, not '%s'",
                         file_name(path), number, refused);
    }
    free(line);
    fclose(in);
    return sound;
}

bool recipe_read(const char *source, Warnings warnings, Recipe *recipe, Error *error)
{
    *recipe = (Recipe){0};
    mix_in(&recipe->fingerprint, (const char *)public_header);
    add_words(recipe, getenv("CC"));
    if (recipe->count == 0)
        add_word(recipe, "cc");
    add_words(recipe, FLAGS);
    add_words(recipe, warnings == ALL_WARNINGS ? "-Wall -Wextra" : "-w");
    add_words(recipe, getenv("CFLAGS"));
    add_word(recipe, source);
    const bool sound = scan_file(&(Scan){.recipe = recipe}, source, error);
    add_word(recipe, "-lm");
    recipe->fingerprint ^= recipe->contents;
    return sound;
}

void recipe_free(Recipe *recipe)
{
    for (size_t i = 0; i < recipe->count; i++)
        free(recipe->words[i]);
    free(recipe->words);
}
