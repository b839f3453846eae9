#pragma once

#include "core/atlas/ink.h"

#include <QImage>

namespace craton {

/// One thing that a map shows of a world: a style, a layer or an overlay. A map lays down the
/// washes of all its paintings, and then their inks in order. Any number of threads may use one.
class Painting {
public:
    virtual ~Painting() = default;

    /// Colours a tile's pixels.
    virtual void wash(const Tile& /*tile*/, Canvas& /*canvas*/) const {}
    /// The line work, chosen for the view's scale. Where it lies must not depend on the view's
    /// part.
    virtual std::vector<Ink> inks(const View& /*view*/) const { return {}; }
};

using Paintings = std::vector<std::unique_ptr<const Painting>>;

/// Draws a part of a picture, tile by tile on the workers.
QImage compose(const Paintings& paintings, const Projection& projection, const QRect& part);

} // namespace craton
