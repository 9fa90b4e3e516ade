"""Runs the node against `ros2 bag play`, on simulated time. It passes on the node's arguments."""

from pathlib import Path

from launch.actions import (
    DeclareLaunchArgument,
    ExecuteProcess,
    GroupAction,
    IncludeLaunchDescription,
    OpaqueFunction,
    RegisterEventHandler,
    Shutdown,
    TimerAction,
)
from launch.event_handlers import OnProcessIO
from launch.events.process import ProcessIO

from launch import LaunchContext, LaunchDescription

_LAST_FRAME_S = 3.0


def generate_launch_description() -> LaunchDescription:
    node = IncludeLaunchDescription(
        str(Path(__file__).with_name("affordance.launch.py")),
        launch_arguments=[("use_sim_time", "true"), ("log_level", "info")],
    )
    actions = [
        DeclareLaunchArgument("bag", description="A ROS 2 bag."),
        DeclareLaunchArgument("rate", default_value="1.0", description="A multiple of its speed."),
        OpaqueFunction(function=_player),
        node,
    ]
    return LaunchDescription([GroupAction(actions)])


def _player(context: LaunchContext) -> list[RegisterEventHandler]:
    # Read now: the group's arguments are gone by the time that the player starts.
    bag = Path(context.launch_configurations["bag"]).expanduser().absolute()
    rate = context.launch_configurations["rate"]
    if not bag.exists():
        raise FileNotFoundError(f"bag {bag} does not exist")
    player = [
        ExecuteProcess(
            cmd=["ros2", "bag", "play", str(bag), "--rate", rate, "--delay", "1", "--clock"],
            output="screen",
            on_exit=TimerAction(period=_LAST_FRAME_S, actions=[Shutdown(reason="the bag ended")]),
        )
    ]

    def play_once_active(event: ProcessIO) -> list[ExecuteProcess]:
        """The model takes seconds to load, and a short bag would be over by then."""
        return [player.pop()] if player and b"Active, and listening" in event.text else []

    handler = OnProcessIO(on_stdout=play_once_active, on_stderr=play_once_active)
    return [RegisterEventHandler(handler)]
