# Checks the JSON of `xlightoff explain` with nothing but its own numbers. Prints the faults found.
def digits: explode | map(. - 48);
def combine($a; $b; $times; $k): [range($a | length) as $i | ($a[$i] + $times * $b[$i]) % $k];
def dot($a; $b; $k): [range($b | length) as $i | $a[$i] * $b[$i]] | add % $k;
def lead: map(. != 0) | index(true);

def take($step; $k):
    if $step[0] == "swap" then .[$step[1]] as $row | .[$step[1]] = .[$step[2]] | .[$step[2]] = $row
    elif $step[0] == "scale" and $step[2] % $k != 0 then .[$step[1]] |= map(. * $step[2] % $k)
    elif $step[0] == "add" and $step[1] != $step[2] then
        .[$step[1]] = combine(.[$step[1]]; .[$step[2]]; $step[3]; $k)
    else error("\($step) is no row operation")
    end;

def is_reduced:
    . as $rows | map(lead // infinite) as $leads | ($leads | map(select(. < infinite))) as $pivots
    | $leads == ($leads | sort) and $pivots == ($pivots | unique)
      and all($pivots[]; . as $x | [$rows[][$x]] | add == 1);

.states as $k | (.matrix | map(digits)) as $matrix | (.reduced | map(digits)) as $reduced
| def changes: digits as $presses | $matrix | map(dot(.; $presses; $k));
{
    "the steps lead to the reduced form":
        ($reduced == reduce .steps[] as $step ($matrix; take($step; $k))),
    "it is reduced": ($reduced | is_reduced),
    "each free button has a pattern": ((.quiet | length) == (.buttons | length) - .rank),
    "the patterns are quiet": all(.quiet[]; test("1") and (changes | add == 0)),
    "the solutions solve": all(.solutions[]?; changes == ($matrix | map(.[-1]))),
    "the shortest is first": ([.solutions[]? | digits | add] | . == sort),
    "the contradiction is 0 = 1":
        (.solvable or ((.contradiction | digits) as $weights
                       | $matrix | transpose | map(dot(.; $weights; $k)) | .[-1] == 1 and add == 1))
}
| to_entries[] | select(.value | not) | .key
