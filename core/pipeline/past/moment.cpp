#include "core/pipeline/past/moment.h"

#include "core/history/rewind.h"

namespace craton {

Moment momentOf(const World& today, double myr_ago) {
    Moment moment{myr_ago};
    for (const Plate& plate : today.plates->plates) {
        moment.plate_to_today.push_back(
            rotationBy(plate.spin_rad_per_myr * myr_ago).toRotationMatrix());
        moment.plate_spin_rad_per_myr.push_back(plate.spin_rad_per_myr);
    }
    const Wandering& wandering = today.history->wandering;
    std::vector<int> cells(wandering.blocks.size());
    for (const Label block : wandering.block.values()) {
        if (block != kNoLabel) {
            ++cells[block];
        }
    }
    // Rates are averaged over some millions of years, so that boundaries change class gradually.
    const double from_myr = std::max(0.0, myr_ago - 0.1 * today.history->duration_myr);
    std::vector<int> most_cells(today.plates->plates.size());
    for (std::size_t index = 0; index < wandering.blocks.size(); ++index) {
        const Block& block = wandering.blocks[index];
        const Rotation to_today = poseAt(block, myr_ago).conjugate();
        moment.block_to_today.push_back(to_today.toRotationMatrix());
        if (block.plate != kNoLabel && cells[index] > most_cells[block.plate]) {
            most_cells[block.plate] = cells[index];
            moment.plate_to_today[block.plate] = moment.block_to_today.back();
            moment.plate_spin_rad_per_myr[block.plate] =
                turnOf(poseAt(block, from_myr) * to_today) / (myr_ago - from_myr);
        }
    }
    return moment;
}

} // namespace craton
