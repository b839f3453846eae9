#include "core/atlas/names/placing.h"

#include "core/atlas/names/crowd.h"

namespace craton::naming {
namespace {

/// How many labels one may push aside at once, and how long a chain of pushes may be.
constexpr std::size_t kMostPushed = 2;
constexpr int kLongestChain = 2;
/// Tests for overlap that one label may spend on pushing, and that all together may. Counting them,
/// and not seconds, gives every machine the same map.
constexpr int kTestsForOne = 12'000;
constexpr int kTestsForAll = 1'500'000;
constexpr int kPolishings = 2;

class Settlement {
public:
    Settlement(std::span<const Claim> claims, const QRectF& area_pt)
        : claims_(claims), crowd_(area_pt), chosen_(claims.size(), -1), is_pushing_(claims.size()) {
    }

    const std::vector<int>& chosen() const { return chosen_; }

    void seat(int claim) {
        begin();
        find(claim, tests_ < kTestsForAll ? kLongestChain : 0);
    }

    /// Moves it to a better place, if what stands there can move at less cost than that saves.
    void polish(int claim) {
        begin();
        const int held = chosen_[claim];
        for (int index = 0; index < held && tests_ < std::min(last_test_, kTestsForAll); ++index) {
            const double before = cost_;
            choose(claim, -1);
            if (push(claim, index, 1) && cost_ < before - 1e-6) {
                return;
            }
            undoTo(0);
        }
    }

private:
    void begin() {
        checkCancelled();
        journal_.clear();
        last_test_ = tests_ + kTestsForOne;
    }

    void set(int claim, int index) {
        const std::vector<Candidate>& candidates = claims_[claim].candidates;
        if (const int before = std::exchange(chosen_[claim], index); before >= 0) {
            crowd_.remove(candidates[before].cover, claim);
            cost_ -= candidates[before].cost;
        }
        if (index >= 0) {
            crowd_.add(candidates[index].cover, claim);
            cost_ += candidates[index].cost;
        }
    }

    void choose(int claim, int index) {
        journal_.emplace_back(claim, chosen_[claim]);
        set(claim, index);
    }

    void undoTo(std::size_t steps) {
        for (; journal_.size() > steps; journal_.pop_back()) {
            set(journal_.back().first, journal_.back().second);
        }
    }

    /// Takes that candidate, and finds new places for whatever stood there. If it cannot, nothing
    /// changes.
    bool push(int claim, int index, int chain) {
        ++tests_;
        const std::size_t allowed = chain > 0 ? kMostPushed : 0;
        const std::vector<int> pushed =
            crowd_.touching(claims_[claim].candidates[index].cover, allowed + 1);
        const auto stays = [&](int other) {
            return claims_[other].is_fixed || is_pushing_[other] != 0;
        };
        if (pushed.size() > allowed || std::ranges::any_of(pushed, stays)) {
            return false;
        }
        const std::size_t steps = journal_.size();
        for (const int other : pushed) {
            choose(other, -1);
        }
        choose(claim, index);
        is_pushing_[claim] = 1;
        const bool fits =
            std::ranges::all_of(pushed, [&](int other) { return find(other, chain - 1); });
        is_pushing_[claim] = 0;
        if (!fits) {
            undoTo(steps);
        }
        return fits;
    }

    bool find(int claim, int longest_chain) {
        for (int chain = 0; chain <= longest_chain; ++chain) {
            for (int index = 0;
                 index < std::ssize(claims_[claim].candidates) && tests_ < last_test_; ++index) {
                if (push(claim, index, chain)) {
                    return true;
                }
            }
        }
        return false;
    }

    std::span<const Claim> claims_;
    Crowd crowd_;
    std::vector<int> chosen_;
    std::vector<Flag> is_pushing_;
    /// Each claim that has moved, with the candidate that it had.
    std::vector<std::pair<int, int>> journal_;
    double cost_ = 0;
    int tests_ = 0;
    int last_test_ = 0;
};

} // namespace

std::vector<int> settle(std::span<const Claim> claims, const QRectF& area_pt) {
    Settlement settlement(claims, area_pt);
    for (int claim = 0; claim < std::ssize(claims); ++claim) {
        settlement.seat(claim);
    }
    for (int pass = 0; pass < kPolishings; ++pass) {
        for (int claim = 0; claim < std::ssize(claims); ++claim) {
            settlement.polish(claim);
        }
    }
    return settlement.chosen();
}

} // namespace craton::naming
