import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# What `make test` does not set up: kernels in WebAssembly, and a proxy.
SLOW_FIXTURES = {"exported", "behind_nginx"}


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    begun = set()
    for item in items:
        is_later_case = item.get_closest_marker("sweep") and item.function in begun
        begun.add(item.function)
        if is_later_case or SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")
