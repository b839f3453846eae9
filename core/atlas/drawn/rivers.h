#pragma once

#include "core/atlas/drawn/pen.h"
#include "core/atlas/drawn/survey.h"

namespace craton {
struct World;
}

namespace craton::drawn {

/// A stretch of river on the sheet, downstream, in steps of about a point.
struct Channel {
    QPolygonF line;
    /// At each point: how many times its flow has doubled since it was first worth drawing.
    std::vector<float> doublings;
    /// It begins at a spring, and not at a lake or the sheet's edge.
    bool rises = true;
    /// It ends in another channel, and makes no sense without it.
    bool joins = false;
    bool is_named = false;

    void keep(int first, int end);
    /// The first point that no mountain may hide. Above it, the mountain wins.
    int firstFirm() const;
};

/// The rivers that suit the scale, each before its tributaries.
std::vector<Channel> channelsOf(const World& world, const FineGround& ground, const Survey& survey,
                                const Projection& map, double amount, std::span<const int> named);

/// Streams finer than the world's rivers, found by letting rain run down the surveyed ground into
/// `rivers` and the sea. Each begins at `source_m3s`, and grows by at least `least_doublings`.
std::vector<Channel> streamsOf(const Survey& survey, const std::vector<Channel>& rivers,
                               double source_m3s, double least_doublings);

/// Lets each channel rise below the last place where `covered` is 1, leaves out the stubs, and
/// makes the tributaries meet their rivers.
std::vector<Channel> joined(std::vector<Channel> channels, const Plane& covered);

void drawChannels(Pen& pen, const std::vector<Channel>& channels, const Survey& survey,
                  const Plane& room_pt);

} // namespace craton::drawn
