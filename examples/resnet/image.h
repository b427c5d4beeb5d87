#pragma once

#include <ops/runtime.h>

#include <string>

namespace resnet {

/// A binary PPM file with 8 bits a channel, as u8 of [height, width, 3].
ops::Tensor read_image(const std::string& path, ops::Device device);

/// The middle of an image as the network takes it: f32 of [1, 3, 224, 224], normalised.
ops::Tensor as_network_input(const ops::Tensor& image);

}  // namespace resnet
