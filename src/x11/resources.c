#include "x11/resources.h"

#include "base/folders.h"
#include "base/memory.h"
#include "base/string.h"

#include <X11/Xresource.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

static const double MIN_SCALE = 0.5, MAX_SCALE = 8, PLAIN_DPI = 96;

enum { VALUE_SIZE = 64 };

typedef struct {
    Display *display;
    XrmDatabase database;
    const char *instance, *class_name;
} Resources;

static void merge_home_file(XrmDatabase *database, const char *name, const char *host)
{
    const char *home = getenv("HOME");
    char path[PATH_SIZE];
    if (!home)
        return;
    put_text(path, sizeof path, "%s/%s%s", home, name, host);
    XrmCombineFileDatabase(path, database, True);
}

/* The sources are those of X(7), and each overrides the ones before it. With none, it is NULL:
 * even an empty database makes Xlib load its locale, which takes a millisecond. */
static XrmDatabase gather(Display *display, const char *const *lines, size_t line_count)
{
    XrmInitialize();
    const char *shared = XResourceManagerString(display), *file = getenv("XENVIRONMENT");
    XrmDatabase database = shared ? XrmGetStringDatabase(shared) : NULL;
    if (!shared)
        merge_home_file(&database, ".Xdefaults", "");

    /* Asking costs round trips, and xrdb sorts resources by screen only where screens differ. */
    char *of_screen =
        ScreenCount(display) > 1 ? XScreenResourceString(DefaultScreenOfDisplay(display)) : NULL;
    if (of_screen) {
        XrmMergeDatabases(XrmGetStringDatabase(of_screen), &database);
        XFree(of_screen);
    }

    struct utsname system;
    if (file && *file) {
        if (!XrmCombineFileDatabase(file, &database, True))
            complain("ignoring XENVIRONMENT: cannot read '%s'", file);
    } else if (uname(&system) >= 0) {
        merge_home_file(&database, ".Xdefaults-", system.nodename);
    }

    for (size_t i = 0; i < line_count; i++)
        XrmPutLineResource(&database, lines[i]);
    return database;
}

/* A dot or a star would part the name in two, so it is spelt as an underscore. */
static char *as_one_component(const char *name)
{
    char *component = copy_string(name);
    replace_each(component, ".*", '_');
    return component;
}

/* Returns "" if it is not set. */
static const char *look_up(const Resources *resources, const char *name, char value[VALUE_SIZE])
{
    char capitalised[32];
    put_text(capitalised, sizeof capitalised, "%c%s", *name - 'a' + 'A', name + 1);
    XrmQuark names[] = {XrmStringToQuark(resources->instance), XrmStringToQuark(name), NULLQUARK},
             classes[] = {XrmStringToQuark(resources->class_name), XrmStringToQuark(capitalised),
                          NULLQUARK};
    XrmRepresentation type;
    XrmValue found;
    const bool is_set = XrmQGetResource(resources->database, names, classes, &type, &found);
    put_text(value, VALUE_SIZE, "%s", is_set && found.addr ? found.addr : "");
    trim_end(value, " \t\r");
    return value;
}

static void reject(const Resources *resources, const char *name, const char *value,
                   const char *wanted)
{
    complain("ignoring the resource %s.%s: '%s' is not %s", resources->instance, name, value,
             wanted);
}

/* The words come in pairs, the one for false first. */
static void read_switch(const Resources *resources, const char *name, const char *const *words,
                        size_t count, bool *setting)
{
    char value[VALUE_SIZE], wanted[32];
    const int found = find_word(look_up(resources, name, value), words, count);
    put_text(wanted, sizeof wanted, "%s or %s", words[1], words[0]);
    if (found >= 0)
        *setting = found % 2 == 1;
    else if (*value)
        reject(resources, name, value, wanted);
}

static void read_scale(const Resources *resources, const char *name, double plain, double *scale)
{
    char value[VALUE_SIZE], wanted[48], *end = NULL;
    const double found = strtod(look_up(resources, name, value), &end) / plain;
    put_text(wanted, sizeof wanted, "a number from %g to %g", MIN_SCALE * plain, MAX_SCALE * plain);
    if (!*end && found >= MIN_SCALE && found <= MAX_SCALE)
        *scale = found;
    else if (*value)
        reject(resources, name, value, wanted);
}

static bool read_colour(const Resources *resources, const char *name, Colour *colour)
{
    Display *display = resources->display;
    char value[VALUE_SIZE];
    XColor parsed;
    if (!*look_up(resources, name, value))
        return false;
    if (!XParseColor(display, DefaultColormap(display, DefaultScreen(display)), value, &parsed)) {
        reject(resources, name, value, "a colour");
        return false;
    }
    *colour = (Colour)((parsed.red / 256) << 16 | (parsed.green / 256) << 8 | parsed.blue / 256);
    return true;
}

static void read_theme(const Resources *resources, Defaults *defaults)
{
    static const char *const themes[] = {"dark", "light"};
    static const char *const names[ROLE_COUNT] = {
        [ROLE_BACKGROUND] = "background",   [ROLE_FOREGROUND] = "foreground",
        [ROLE_ACCENT] = "accentColor",      [ROLE_LAMP] = "lampColor",
        [ROLE_DARK_LAMP] = "darkLampColor", [ROLE_WARNING] = "warningColor",
    };
    Colour colours[ROLE_COUNT];
    bool chosen[ROLE_COUNT];
    for (int role = 0; role < ROLE_COUNT; role++)
        chosen[role] = read_colour(resources, names[role], &colours[role]);

    /* Each of these overrules the one before. */
    if (chosen[ROLE_FOREGROUND])
        defaults->light = !is_light(colours[ROLE_FOREGROUND]);
    read_switch(resources, "theme", themes, COUNT_OF(themes), &defaults->light);
    if (chosen[ROLE_BACKGROUND])
        defaults->light = is_light(colours[ROLE_BACKGROUND]);

    Theme *theme = &defaults->themes[defaults->light];
    for (int role = 0; role < ROLE_COUNT; role++)
        if (chosen[role])
            theme->of[role] = colours[role];
    theme_make_readable(theme, chosen);
}

Defaults resources_read(Display *display, const char *instance, const char *const *lines,
                        size_t line_count)
{
    static const char *const switches[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};
    Defaults defaults = USUAL_DEFAULTS;
    char *component = as_one_component(instance);
    const Resources ours = {display, gather(display, lines, line_count), component, RESOURCE_CLASS};
    read_scale(&(Resources){display, ours.database, "Xft", "Xft"}, "dpi", PLAIN_DPI,
               &defaults.scale);
    read_scale(&ours, "scale", 1, &defaults.scale);
    read_switch(&ours, "animation", switches, COUNT_OF(switches), &defaults.animated);
    read_theme(&ours, &defaults);
    XrmDestroyDatabase(ours.database);
    free(component);
    return defaults;
}
