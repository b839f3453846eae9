#include "core/atlas/drawn/curves.h"
#include "core/atlas/drawn/rivers.h"

// Joining the channels into trees, and drawing them.
namespace craton::drawn {
namespace {

constexpr float kFirmDoublings = 3.3F;
constexpr int kShortestPt = 20;
constexpr double kTaperPt = 18;
/// How far a channel's end may be from the one that it is led on to.
constexpr double kReachPt = 8;

/// The points of the channels so far, filed by place.
class Network {
public:
    struct Bank {
        QPointF at;
        int channel;
        int index;
    };

    explicit Network(const Mesh& fine)
        : mesh_{fine.origin, kReachPt, static_cast<int>(fine.columns * fine.step_pt / kReachPt) + 2,
                static_cast<int>(fine.rows * fine.step_pt / kReachPt) + 2},
          banks_(mesh_.count()) {}

    void add(const QPolygonF& line, int channel) {
        for (int k = 0; k < line.size(); ++k) {
            banks_[mesh_.nearest(line[k])].push_back({line[k], channel, k});
        }
    }

    std::optional<Bank> nearest(QPointF at, double reach_pt) const {
        std::optional<Bank> found;
        for (int k = 0; k < 9; ++k) {
            const int row = k / 3;
            for (const Bank& bank :
                 banks_[mesh_.nearest(at + QPointF(k % 3 - 1, row - 1) * kReachPt)]) {
                if (const double gap_pt = lengthOf(bank.at - at); gap_pt < reach_pt) {
                    reach_pt = gap_pt;
                    found = bank;
                }
            }
        }
        return found;
    }

private:
    Mesh mesh_;
    std::vector<std::vector<Bank>> banks_;
};

void trimHead(Channel& channel, const Plane& covered) {
    for (int k = channel.firstFirm() - 1; k >= 0; --k) {
        if (covered[covered.mesh.nearest(channel.line[k])] > 0) {
            channel.keep(std::min(k + 2, channel.firstFirm()),
                         static_cast<int>(channel.line.size()));
            channel.rises = true;
            return;
        }
    }
}

/// Ends a channel where it first touches another, or leads it on to one that is near its end.
std::optional<Network::Bank> meet(Channel& channel, const Network& network) {
    constexpr double kTouchPt = 1.3;
    std::optional<Network::Bank> bank;
    for (int k = channel.rises ? 0 : 8; k < channel.line.size() && !bank; ++k) {
        bank = network.nearest(channel.line[k], kTouchPt);
        if (bank) {
            channel.keep(0, k + 1);
        }
    }
    bank = bank ? bank : network.nearest(channel.line.last(), kReachPt);
    if (bank) {
        channel.line << respaced({channel.line.last(), bank->at}, 1).mid(1);
        channel.doublings.resize(channel.line.size(), channel.doublings.back());
    }
    return bank;
}

double widthOf(float doublings, double bluntness) {
    const double fine_pt = 0.34 + 1.6 * (1 - std::exp(-std::max(doublings, 0.0F) / 12.0));
    return fine_pt + 0.28 * bluntness;
}

} // namespace

void Channel::keep(int first, int end) {
    line = line.mid(first, end - first);
    doublings = {doublings.begin() + first, doublings.begin() + end};
}

int Channel::firstFirm() const {
    const auto firm = std::ranges::lower_bound(doublings, kFirmDoublings) - doublings.begin();
    return is_named ? 0 : static_cast<int>(firm);
}

std::vector<Channel> joined(std::vector<Channel> channels, const Plane& covered) {
    Network network(covered.mesh);
    std::vector<Channel> kept;
    for (Channel& channel : channels) {
        trimHead(channel, covered);
        if (channel.line.size() < 2) {
            continue;
        }
        const auto bank = meet(channel, network);
        // One that comes to the head of another is the same river, further up.
        const bool feeds = bank && bank->index < kReachPt;
        const bool is_stub = channel.rises && !feeds && channel.line.size() < kShortestPt;
        if (!channel.is_named && (is_stub || (channel.joins && !bank))) {
            continue;
        }
        if (feeds) {
            kept[bank->channel].rises = false;
        }
        network.add(channel.line, static_cast<int>(kept.size()));
        kept.push_back(std::move(channel));
    }
    return kept;
}

void drawChannels(Pen& pen, const std::vector<Channel>& channels, const Survey& survey,
                  const Plane& room_pt) {
    for (const Channel& channel : channels) {
        const QPolygonF& line = channel.line;
        std::vector<double> widths_pt;
        double width_pt =
            channel.rises ? 0.15 : widthOf(channel.doublings[0], pen.look().bluntness());
        for (const float doublings : channel.doublings) {
            width_pt = mix(width_pt, widthOf(doublings, pen.look().bluntness()), 2 / kTaperPt);
            widths_pt.push_back(width_pt);
        }
        const auto is_drawn = [&](int k) {
            return survey.land.at(line[k]) > -0.25 && room_pt.at(line[k]) > 0.7;
        };
        for (const Run run : runsOf(line.size(), 3, is_drawn)) {
            pen.stroke(line.mid(run.first, run.count()),
                       std::span(widths_pt).subspan(run.first, run.count()));
        }
    }
}

} // namespace craton::drawn
