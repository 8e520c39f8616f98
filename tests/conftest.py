import pytest
from hypothesis import HealthCheck, settings

from waymaze.agents.simulate import simulate

pytest.register_assert_rewrite("support")
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def cohort(tmp_path_factory):
    """Four simulated sessions of the quick experiment. Copy them before changing them."""
    folder = tmp_path_factory.mktemp("cohort")
    simulate("hybrid", 4, 1, folder, experiment="quick")
    return folder


@pytest.fixture
def screen():
    from support.screen import virtual_screen

    with virtual_screen() as opened:
        yield opened
