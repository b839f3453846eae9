#pragma once

namespace craton {

class Toolbox;

/// The Ask tool, and the marks of the places that a wish has found.
void addAsk(Toolbox& toolbox);

} // namespace craton
