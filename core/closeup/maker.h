#pragma once

#include "core/closeup/underlay.h"

namespace craton {

namespace closeup {
class BareGround;
}

/// Simulates one frame over one underlay. It keeps the ground as it is before any stroke, so a
/// change of strokes erodes only what they raise.
class CloseUpMaker {
public:
    CloseUpMaker(const Underlay& underlay, const CloseUpFrame& frame);
    ~CloseUpMaker();
    CloseUpMaker(const CloseUpMaker&) = delete;
    CloseUpMaker& operator=(const CloseUpMaker&) = delete;

    /// `underlay` has the same content as at first. `side` is the draft's or the final's.
    CloseUpGround make(const Underlay& underlay, std::span<const Stroke> strokes, int side,
                       const ProgressReport& report = {});

private:
    std::unique_ptr<closeup::BareGround> bare_;
};

} // namespace craton
