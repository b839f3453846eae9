#include "core/atlas/drawn/rivers.h"

#include "core/atlas/drawn/curves.h"
#include "core/atlas/view.h"
#include "core/pipeline/world.h"

// Which of the world's rivers a sheet shows, and where.
namespace craton::drawn {
namespace {

/// A river begins where it drains this much of the sheet, in a land with 300 mm of runoff. So every
/// scale has about as many.
constexpr double kSourcePt2 = 145;
/// The world's rivers run from one line of mountains to the coast, so they must begin sooner.
constexpr double kFarSourcePt2 = 17;
constexpr double kFlowM3sPerKm2 = 0.0095;
/// One that grows less than this would be a stub.
constexpr double kLeastDoublings = 2.8;
/// Meanders that need a finer scale than this would print as a zigzag.
constexpr double kBendPt = 3;
/// A longer step crosses a cut in the map.
constexpr double kLongestStepPt = 25;

/// The same channel in even steps, without the bends that a pen could not follow.
Channel evened(Channel channel) {
    const QPolygonF line = respaced(channel.line, 1);
    std::vector<float> doublings;
    double along_pt = 0;
    qsizetype from = 0;
    const double step_pt = lengthOf(channel.line) / static_cast<double>(line.size() - 1);
    for (qsizetype k = 0; k < line.size(); ++k) {
        while (from + 1 < channel.line.size() && along_pt < step_pt * static_cast<double>(k)) {
            along_pt += lengthOf(channel.line[from + 1] - channel.line[from]);
            ++from;
        }
        doublings.push_back(channel.doublings[from]);
    }
    channel.line = smoothed(line, 4);
    channel.doublings = std::move(doublings);
    return channel;
}

/// The coast on the sheet is not quite the one at which the river ended. This leads it on to the
/// nearest water, or stops it at the first.
void meetWater(Channel& channel, const Survey& survey, double reach_pt) {
    const auto count = static_cast<int>(channel.line.size());
    for (int k = std::max(1, count - static_cast<int>(reach_pt / 2)); k < count; ++k) {
        if (survey.land.at(channel.line[k]) < 0) {
            channel.keep(0, k + 1);
            return;
        }
    }
    if (survey.inland_pt.at(channel.line.last()) > reach_pt) {
        return;
    }
    QPointF heading = unit(channel.line.last() - channel.line[count - 2]);
    for (int step = 0; step < 2 * reach_pt && survey.land.at(channel.line.last()) > 0; ++step) {
        heading = unit(heading - 0.45 * unit(survey.inland_pt.slopeAt(channel.line.last())));
        channel.line << channel.line.last() + heading;
        channel.doublings.push_back(channel.doublings.back());
    }
}

void turnRound(Channel& channel) {
    std::ranges::reverse(channel.line);
    std::ranges::reverse(channel.doublings);
}

class RiverPlotter {
public:
    RiverPlotter(const FineGround& ground, const Survey& survey, const Projection& map)
        : ground_(ground), survey_(survey), map_(map), bounds_(survey.mesh.bounds()),
          view_(map, bounds_.toAlignedRect()),
          cell_rad_(ground.sources().erosion->height_m.grid().spacing()) {}

    std::vector<Channel> channels;

    void plot(const River& river, double source_m3s, bool is_named) {
        // A wet land would be all rivers and a dry one would have none, so both are evened out.
        const double wetness =
            std::ranges::max(river.discharge_m3s) / (kFlowM3sPerKm2 * river.basin_km2 + 1e-9);
        source_m3s *= std::pow(std::clamp(wetness, 0.3, 6.0), 0.75);
        std::vector<float> doublings;
        float most_m3s = 1e-6F;
        // A line does not narrow where its river dries, or it would vanish under its tributaries.
        for (const float flow_m3s : river.discharge_m3s) {
            most_m3s = std::max(most_m3s, flow_m3s);
            doublings.push_back(static_cast<float>(std::log2(most_m3s / source_m3s)));
        }
        const auto count = static_cast<int>(doublings.size());
        if (!is_named && doublings.back() < kLeastDoublings) {
            return;
        }
        auto source = static_cast<int>(std::ranges::lower_bound(doublings, 0) - doublings.begin());
        source = is_named ? std::min(source, count / 5) : source;
        const auto is_seen = [&](int k) {
            return k >= source && view_.mayShow({river.points[k], 3 * cell_rad_});
        };
        for (const Run run : runsOf(count, 2, is_seen)) {
            const auto course =
                ground_.course(river, run.first, run.end - 1, kBendPt * survey_.km_per_pt * 1000);
            // A river that is large from its first point leaves a lake.
            const bool rises = run.first == source && (source > 0 || !leavesLake(river));
            const RiverEnd ends = run.end == count ? river.ends : RiverEnd::Sink;
            for (const int turn : {0, -1, 1}) {
                if (turn == 0 || map_.repeatPx() > 0) {
                    lay(course, doublings, turn, {.rises = rises, .is_named = is_named}, ends,
                        run.first == 0 && !rises);
                }
            }
        }
    }

private:
    bool leavesLake(const River& river) const {
        const Field<std::int32_t>& lake = ground_.sources().surface->water.lake;
        return lake.nearest(river.points.front()) >= 0;
    }

    /// Adds the parts of a course that fall on the sheet, `turn` times round the world.
    void lay(const std::vector<CoursePoint>& course, const std::vector<float>& doublings, int turn,
             const Channel& blank, RiverEnd ends, bool leaves_lake) {
        QPolygonF line;
        for (const CoursePoint& point : course) {
            const QPointF nowhere(1e9, 1e9);
            line << map_.positionOf(point.point).value_or(nowhere) +
                        QPointF(turn * map_.repeatPx(), 0);
        }
        const auto is_shown = [&](int k) {
            return bounds_.contains(line[k]) &&
                   (k == 0 || lengthOf(line[k] - line[k - 1]) < kLongestStepPt);
        };
        for (const Run run : runsOf(line.size(), 2, is_shown)) {
            const bool is_last = run.end == line.size();
            Channel channel = blank;
            channel.line = line.mid(run.first, run.count());
            channel.rises = blank.rises && run.first == 0;
            channel.joins = is_last && ends == RiverEnd::River;
            for (int k = run.first; k < run.end; ++k) {
                channel.doublings.push_back(doublings[static_cast<int>(course[k].along)]);
            }
            if (lengthOf(channel.line) < 1) {
                continue;
            }
            channel = evened(std::move(channel));
            if (run.first == 0 && leaves_lake) {
                turnRound(channel);
                meetWater(channel, survey_, reach_pt_ / 2);
                turnRound(channel);
            }
            if (is_last && (ends == RiverEnd::Sea || ends == RiverEnd::Lake)) {
                meetWater(channel, survey_, reach_pt_);
            }
            channels.push_back(std::move(channel));
        }
    }

    const FineGround& ground_;
    const Survey& survey_;
    const Projection& map_;
    QRectF bounds_;
    View view_;
    double cell_rad_;
    /// How far the end of a river may be from the shore that is drawn.
    double reach_pt_ = std::min(9 + 1.5 * cell_rad_ / survey_.rad_per_pt, 150.0);
};

} // namespace

std::vector<Channel> channelsOf(const World& world, const FineGround& ground, const Survey& survey,
                                const Projection& map, double amount, std::span<const int> named) {
    const double source_pt2 = mix(kSourcePt2, kFarSourcePt2, std::pow(survey.farness(), 2.5));
    const double source_m3s =
        source_pt2 * square(survey.km_per_pt) * kFlowM3sPerKm2 / (square(amount) + 1e-12);
    RiverPlotter plotter(ground, survey, map);
    const auto& rivers = world.rivers();
    for (int index = 0; index < std::ssize(rivers); ++index) {
        checkCancelled();
        plotter.plot(rivers[index], source_m3s, std::ranges::find(named, index) != named.end());
    }
    std::vector<Channel> channels = std::move(plotter.channels);
    const std::vector<River>& coarse = world.surface->water.rivers;
    if (!coarse.empty() &&
        source_m3s * std::exp2(kLeastDoublings) > std::ranges::max(coarse.back().discharge_m3s)) {
        return channels;
    }
    // Their bends are finer than the mesh on which they were found.
    const Plane across = patchesOf(survey, Key(0)("bends"), 20);
    const Plane down = patchesOf(survey, Key(1)("bends"), 20);
    for (Channel& stream : streamsOf(survey, channels, source_m3s, kLeastDoublings)) {
        for (QPointF& point : stream.line) {
            point += 0.85 * QPointF(across.at(point), down.at(point));
        }
        channels.push_back(evened(std::move(stream)));
        if (!channels.back().joins) {
            meetWater(channels.back(), survey, 5);
        }
    }
    return channels;
}

} // namespace craton::drawn
