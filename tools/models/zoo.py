"""Real architectures with seeded random weights, and a batch for each."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

_CLASSES = 1000


@dataclass
class Workload:
    model: torch.nn.Module
    inputs: torch.Tensor
    labels: torch.Tensor

    def to(self, device: str, dtype: torch.dtype, channels_last: bool = False) -> "Workload":
        """Moves the model itself."""
        inputs = self.inputs.to(device)
        self.model.to(device, dtype)
        if inputs.is_floating_point():
            inputs = inputs.to(dtype)
        if channels_last and inputs.dim() == 4:
            inputs = inputs.contiguous(memory_format=torch.channels_last)
            self.model.to(memory_format=torch.channels_last)
        return Workload(self.model, inputs, self.labels.to(device))

    def logits_and_loss(self) -> tuple[torch.Tensor, torch.Tensor]:
        is_translator = getattr(getattr(self.model, "config", None), "is_encoder_decoder", False)
        output = self.model(
            self.inputs, **{"decoder_input_ids": self.labels} if is_translator else {}
        )
        logits = getattr(output, "logits", output)
        return logits, torch.nn.functional.cross_entropy(
            logits.flatten(0, -2), self.labels.flatten()
        )


@dataclass(frozen=True)
class Architecture:
    make: Callable[[int, int], Workload]
    """From the batch size, and the images' side or the texts' length."""
    timed_batch: tuple[int, int]
    checked_batch: tuple[int, int]


def _for_images(
    make: Callable[[], torch.nn.Module], count: int = 128, checked_side: int = 96
) -> Architecture:
    def workload(count: int, side: int) -> Workload:
        return Workload(
            make(), torch.randn(count, 3, side, side), torch.randint(_CLASSES, (count,))
        )

    return Architecture(workload, (count, 224), (4, checked_side))


def _torchvision(name: str, **sizes: int) -> Architecture:
    return _for_images(
        lambda: importlib.import_module("torchvision.models").get_model(name), **sizes
    )


def _timm(name: str, **sizes: int) -> Architecture:
    return _for_images(lambda: importlib.import_module("timm").create_model(name), **sizes)


def _transformers(name: str, batch: tuple[int, int] = (16, 128), **settings: Any) -> Architecture:
    def workload(count: int, length: int) -> Workload:
        kind = getattr(importlib.import_module("transformers"), name)
        config = kind.config_class(**settings)
        config.use_cache = False
        inputs, labels = torch.randint(3, config.vocab_size, (2, count, length))
        return Workload(kind(config), inputs, labels)

    return Architecture(workload, batch, (2, 32))


_SMALL_DECODER: dict[str, Any] = {
    "hidden_size": 512,
    "num_hidden_layers": 4,
    "num_attention_heads": 8,
}

ARCHITECTURES = {
    "mobilenet_v2": _torchvision("mobilenet_v2", count=96),
    "resnet50": _torchvision("resnet50", count=32),
    "bert": _transformers("BertForMaskedLM", (64, 128)),
    "gpt2": _transformers("GPT2LMHeadModel", (4, 512)),
    "resnet18": _torchvision("resnet18"),
    "densenet121": _torchvision("densenet121", count=64),
    "mobilenet_v3": _torchvision("mobilenet_v3_large"),
    "shufflenet_v2": _torchvision("shufflenet_v2_x1_0"),
    "squeezenet": _torchvision("squeezenet1_1"),
    "vgg11": _torchvision("vgg11", count=64),
    "efficientnet_b0": _timm("efficientnet_b0"),
    "regnet_y": _timm("regnety_002"),
    "convnext": _timm("convnext_atto"),
    "ghostnet": _timm("ghostnet_100"),
    "nfnet": _timm("nf_resnet26"),
    "poolformer": _timm("poolformer_s12"),
    "mixer": _timm("mixer_s32_224", checked_side=224),
    "vit": _timm("vit_tiny_patch16_224", checked_side=224),
    "swin": _timm("swin_tiny_patch4_window7_224", count=64, checked_side=224),
    "albert": _transformers("AlbertForMaskedLM", intermediate_size=2048, **_SMALL_DECODER),
    "distilbert": _transformers("DistilBertForMaskedLM"),
    "llama": _transformers(
        "LlamaForCausalLM", intermediate_size=1376, num_key_value_heads=2, **_SMALL_DECODER
    ),
    "t5": _transformers("T5ForConditionalGeneration"),
}


def build(name: str, is_timed: bool) -> Workload:
    torch.manual_seed(0)
    architecture = ARCHITECTURES[name]
    sizes = architecture.timed_batch if is_timed else architecture.checked_batch
    workload = architecture.make(*sizes)
    # A head or a residual branch that starts at zero would hide all that feeds it.
    for parameter in workload.model.parameters():
        if not parameter.any():
            torch.nn.init.normal_(parameter, std=0.02)
    return workload
