# A window to drag from, by Tk's own XDND: wish drag.tcl TYPE ITEM...
# It prints a line at each step, and ends once the target has finished with the drop.
package require tkdnd

proc say {line} {
    puts $line
    flush stdout
}

proc tell_answer {args} {
    if {$::tkdnd::xdnd::_dodragdrop_drop_target_accepts_drop} {
        say "accepted as $::tkdnd::xdnd::_dodragdrop_drop_target_accepts_action"
    }
}

proc begin {} {
    trace add execution ::tkdnd::xdnd::_HandleXdndStatus leave tell_answer
    trace add execution ::tkdnd::xdnd::_HandleXdndFinished enter tell_outcome
    after idle {say dragging}
    return [list {move copy} [lindex $::argv 0] [lrange $::argv 1 end]]
}

proc tell_outcome {call operation} {
    say "finished [lindex $call 1]"
    exit
}

wm overrideredirect . 1
wm geometry . 100x100+900+100
tkdnd::drag_source register . [lindex $argv 0]
bind . <<DragInitCmd>> begin
tkwait visibility .
say ready
