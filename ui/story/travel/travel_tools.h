#pragma once

namespace craton {

class Toolbox;

/// Finds the quickest way through some stops, and tells it day by day.
void addJourneyTool(Toolbox& toolbox);
/// Measures as the crow flies.
void addRuler(Toolbox& toolbox);

} // namespace craton
