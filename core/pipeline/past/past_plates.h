#pragma once

#include "core/pipeline/past/cargo.h"

namespace craton {

/// How strongly each plate lays claim to each point of its own frame: above 0 inside today's
/// outline and below 0 outside. The claim falls off slowly past a trench that the plate sinks into,
/// where it once went on, and sharply past one that it rides over.
using Claims = std::vector<Field<float>>;

Claims claimsOf(const World& today);

/// The plates of a past date, each where its claim is strongest, and the boundaries and sea-floor
/// ages that follow from their motion then. They lack whatever rides on the ground.
std::pair<Plates, History> pastPlates(const World& today, const Claims& claims, const Cargo& cargo,
                                      const Moment& moment);

} // namespace craton
