"""Runs the node against `ros2 bag play`, on simulated time. It passes on the node's arguments."""

from pathlib import Path

from launch.actions import (
    DeclareLaunchArgument,
    ExecuteProcess,
    IncludeLaunchDescription,
    RegisterEventHandler,
    Shutdown,
    TimerAction,
)
from launch.event_handlers import OnProcessIO
from launch.events.process import ProcessIO
from launch.substitutions import LaunchConfiguration

from launch import LaunchDescription

_LAST_FRAME_S = 3.0


def generate_launch_description() -> LaunchDescription:
    bag, rate = LaunchConfiguration("bag"), LaunchConfiguration("rate")
    player = [
        ExecuteProcess(
            cmd=["ros2", "bag", "play", bag, "--rate", rate, "--delay", "1", "--clock"],
            output="screen",
            on_exit=TimerAction(period=_LAST_FRAME_S, actions=[Shutdown(reason="the bag ended")]),
        )
    ]

    def play_once_active(event: ProcessIO) -> list[ExecuteProcess]:
        """The model takes seconds to load, and a short bag would be over by then."""
        return [player.pop()] if player and b"Active, and listening" in event.text else []

    node = str(Path(__file__).with_name("affordance.launch.py"))
    return LaunchDescription(
        [
            DeclareLaunchArgument("bag", description="A ROS 2 bag."),
            DeclareLaunchArgument(
                "rate", default_value="1.0", description="A multiple of its speed."
            ),
            RegisterEventHandler(
                OnProcessIO(on_stdout=play_once_active, on_stderr=play_once_active)
            ),
            IncludeLaunchDescription(
                node, launch_arguments=[("use_sim_time", "true"), ("log_level", "info")]
            ),
        ]
    )
