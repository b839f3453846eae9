#pragma once

#include "core/io/sketch/page.h"

namespace craton {

/// Land that differs from the sea in colour or tone.
struct Fills {
    cv::Mat1b land;
    /// It is a grey that reaches in from the edge, as the shadow of a hand would.
    bool may_be_shadow = false;
};

/// The land of a map whose sea is blue, in any number of shades.
std::optional<cv::Mat1b> landInBlueSea(const Page& page);

/// Whatever differs from the colour that holds most of the page's edge.
std::optional<Fills> landOnPlainGround(const Page& page);

} // namespace craton
