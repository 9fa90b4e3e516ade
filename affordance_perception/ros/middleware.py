"""Sets the environment variables that DDS reads, before ROS is initialised."""

import os
import shutil
from collections.abc import MutableMapping
from pathlib import Path

LARGE_IMAGES_PROFILE = Path(__file__).with_name("fastdds_large_images.xml")
# Fast DDS 3, from Kilted on, renamed the variable, and the file it seeks in the current folder.
_OLD_VARIABLE, _NEW_VARIABLE = "FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"
_LOCAL_PROFILES = "DEFAULT_FASTRTPS_PROFILES.xml", "DEFAULT_FASTDDS_PROFILES.xml"
_SHARED_MEMORY, _LEAST_FREE_BYTES = Path("/dev/shm"), 2 * 64 * 2**20


def configure_middleware(environment: MutableMapping[str, str] = os.environ) -> None:
    """Takes the large-image profile unless the user has chosen one. Never widens discovery."""
    distribution = environment.get("ROS_DISTRO", "")
    is_local = environment.get("ROS_AUTOMATIC_DISCOVERY_RANGE") in ("LOCALHOST", "OFF")
    if distribution == "humble" and is_local:  # it knows only the older variable
        environment["ROS_LOCALHOST_ONLY"] = "1"

    choices = _OLD_VARIABLE, _NEW_VARIABLE, "FASTDDS_BUILTIN_TRANSPORTS"
    has_chosen = any(map(environment.get, choices)) or any(
        Path(name).exists() for name in _LOCAL_PROFILES
    )
    # A segment that does not fit, as in Docker's default of 64 MB, would end the process.
    fits = _SHARED_MEMORY.is_dir() and shutil.disk_usage(_SHARED_MEMORY).free >= _LEAST_FREE_BYTES
    if fits and not has_chosen:
        is_new = distribution >= "kilted"  # the names go by the alphabet, and `rolling` follows
        environment[_NEW_VARIABLE if is_new else _OLD_VARIABLE] = str(LARGE_IMAGES_PROFILE)
