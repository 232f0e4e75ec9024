// Runs a class with 3 disks, and prints the number of each of its lines that runs.
// The arguments are the class path and the class.

import com.sun.jdi.Bootstrap;
import com.sun.jdi.event.StepEvent;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.event.VMStartEvent;
import com.sun.jdi.request.StepRequest;

public class Trace {
    public static void main(String[] args) throws Exception {
        var launcher = Bootstrap.virtualMachineManager().defaultConnector();
        var settings = launcher.defaultArguments();
        settings.get("options").setValue("-cp \"" + args[0] + "\"");
        settings.get("main").setValue(args[1] + " 3");
        var machine = launcher.launch(settings);
        while (true) {
            var events = machine.eventQueue().remove();
            for (var event : events) {
                if (event instanceof VMStartEvent start) {
                    var steps = machine.eventRequestManager().createStepRequest(
                        start.thread(), StepRequest.STEP_LINE, StepRequest.STEP_INTO);
                    steps.addClassFilter(args[1]);
                    steps.enable();
                } else if (event instanceof StepEvent step) {
                    System.err.println(step.location().lineNumber());
                } else if (event instanceof VMDisconnectEvent) {
                    return;
                }
            }
            events.resume();
        }
    }
}
