"""Multi-agent LLM debate experiments. The public interface is what `__init__.pyi` lists."""

import lazy_loader

# Imported on first use, so that `debatesim --help` does not wait for pandas or torch.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
