# Each field of a JSON value once, as PATH:TYPE, with [] for any place in an array.
paths as $path
| ($path | map(if type == "number" then "[]" else "." + . end) | add) + ":" + (getpath($path) | type)
