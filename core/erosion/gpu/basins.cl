// Discharge, incision and deposition: `RiverWork::advance`, operation for operation.
//
// Lakes, grades and floodplains make these laws non-linear, so pointer jumping cannot solve them.
// Instead one work group takes each batch of basins: those whose roots lie in one range of nodes.
// It lists them by rung, which is the number of links to the root, and then sweeps up or down the
// rungs with a barrier between each and the next. A reach adds up its donors in a fixed order.

// A node's donors go where its links are, in rising order.
kernel void listDonors(int items, global const int* first, global const int* neighbours,
                       global const int* receiver, global int* donors, global int* donor_count) {
    ITEM(node)
    int count = 0;
    for (int link = first[node]; link < first[node + 1]; ++link) {
        if (receiver[neighbours[link]] == node) {
            donors[first[node] + count++] = neighbours[link];
        }
    }
    donor_count[node] = count;
}

// An item counts several nodes, which mostly share a batch, so that few atomics collide.
kernel void measureBatches(int items, int nodes, global const int* foot, global int* sizes) {
    ITEM(k)
    const int end = min(nodes, (k + 1) * kNodesInTally);
    int count = 0;
    for (int node = k * kNodesInTally; node < end; ++node) {
        const int batch = foot[node] / kNodesInRange;
        ++count;
        if (node + 1 == end || foot[node + 1] / kNodesInRange != batch) {
            atomic_add(&sizes[batch], count);
            count = 0;
        }
    }
}

// A batch's rung k runs from rungs[start + k] up to the next. The same places in the other arrays
// hold its reaches, with one to spare.
typedef struct {
    int start;
    int rung_count;
} Batch;

kernel void placeBatches(int items, global const int* sizes, global Batch* batches,
                         global int* counts) {
    ITEM(k)
    batches[k].start = atomic_add(&counts[kPlaces], sizes[k] + 1);
}

typedef struct {
    int node;
    int down;
    int first_donor;
    int donor_end;
} Reach;

#define FOR_EACH_IN_GROUP(k, begin, end)                                                           \
    for (int k = (begin) + (int)get_local_id(0); k < (end); k += (int)get_local_size(0))

kernel void traceBasins(int nodes, global const int* first, global const int* receiver,
                        global const int* donors, global const int* donor_count,
                        global Batch* batches, global int* rungs, global Reach* reaches) {
    local int listed;
    const int batch = get_group_id(0);
    const int start = batches[batch].start;
    if (get_local_id(0) == 0) {
        listed = start;
        rungs[start] = start;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    FOR_EACH_IN_GROUP(node, batch * kNodesInRange, min(nodes, (batch + 1) * kNodesInRange)) {
        if (receiver[node] == node) {
            reaches[atomic_inc(&listed)].node = node;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    int begin = start;
    int end = listed;
    int rung = 0;
    while (begin < end) {
        barrier(CLK_LOCAL_MEM_FENCE);
        ++rung;
        if (get_local_id(0) == 0) {
            rungs[start + rung] = end;
        }
        FOR_EACH_IN_GROUP(k, begin, end) {
            const int node = reaches[k].node;
            const int count = donor_count[node];
            const int link = first[node];
            const int at = atomic_add(&listed, count);
            reaches[k].first_donor = at;
            reaches[k].donor_end = at + count;
            for (int j = 0; j < count; ++j) {
                reaches[at + j].node = donors[link + j];
                reaches[at + j].down = k;
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        begin = end;
        end = listed;
    }
    if (get_local_id(0) == 0) {
        batches[batch].rung_count = rung;
    }
}

float withDonors(float own, Reach reach, global const float* carried) {
    for (int donor = reach.first_donor; donor < reach.donor_end; ++donor) {
        own += carried[donor];
    }
    return own;
}

kernel void gatherDischarge(global const Batch* batches, global const int* rungs,
                            global const Reach* reaches, global const float* watered_km2,
                            global float* carried) {
    const Batch batch = batches[get_group_id(0)];
    for (int rung = batch.start + batch.rung_count - 1; rung >= batch.start; --rung) {
        FOR_EACH_IN_GROUP(k, rungs[rung], rungs[rung + 1]) {
            const Reach reach = reaches[k];
            carried[k] = withDonors(watered_km2[reach.node], reach, carried);
        }
        barrier(CLK_GLOBAL_MEM_FENCE);
    }
}

// Turns `carried` from discharge into each reach's own load. `level_m` has each reach's water
// level after each step.
kernel void incise(int steps, float deposition, global const Batch* batches,
                   global const int* rungs, global const Reach* reaches,
                   global const float* down_per_km, global const float* area_km2,
                   global const uchar* land, global const float* lift_m_per_myr,
                   global const float* erodibility_per_myr, global const float* grade_m_per_km,
                   global const float* rocky, global float* height_m, global float* eroded_m,
                   global float* carried, global float* space, global float* level_m) {
    const Batch batch = batches[get_group_id(0)];
    for (int rung = batch.start; rung < batch.start + batch.rung_count; ++rung) {
        FOR_EACH_IN_GROUP(k, rungs[rung], rungs[rung + 1]) {
            const int node = reaches[k].node;
            float here_m = height_m[node];
            if (rung == batch.start) {
                for (int step = 0; step < kStepsPerRouting; ++step) {
                    level_m[k * kStepsPerRouting + step] = here_m;
                }
                carried[k] = 0;
                continue;
            }
            // Read together, so that the group waits for memory once.
            float bases_m[kStepsPerRouting];
            for (int step = 0; step < kStepsPerRouting; ++step) {
                bases_m[step] = level_m[reaches[k].down * kStepsPerRouting + step];
            }
            const float root_km = max(sqrt(carried[k]), kTrickleKm);
            const float per_km = down_per_km[node];
            const float lift_m = lift_m_per_myr[node] * kStepMyr;
            const float kept = 1 / (1 + erodibility_per_myr[node] * kStepMyr * root_km * per_km);
            const float grade_m = grade_m_per_km[node] * sqrt(kGradedRiverKm / root_km) / per_km;
            const float share =
                kBeachEstuaryShare + (kRockyEstuaryShare - kBeachEstuaryShare) * rocky[node];
            const bool is_land = land[node];
            const float estuary_m =
                is_land ? -kLowstandM / (min(root_km * share, kLongestEstuaryKm) * per_km) : 0;
            const float its_km2 = area_km2[node];

            float cut_m = 0;
            float base_m = 0;
            for (int step = 0; step < kStepsPerRouting; ++step) {
                if (step < steps) {
                    base_m = bases_m[step];
                    const float bed_m = max(base_m + grade_m, min(base_m + estuary_m, kShoreM));
                    const float lifted_m = here_m + lift_m;
                    here_m = min(bed_m + (lifted_m - bed_m) * kept, lifted_m);
                    cut_m += lifted_m - here_m;
                }
                level_m[k * kStepsPerRouting + step] = max(here_m, base_m);
            }
            const float plain_m = base_m + kSettlingGrade * grade_m;
            space[k] = max((is_land ? plain_m : min(plain_m, -kShoreM)) - here_m, 0.0f) * its_km2;
            carried[k] = cut_m * (deposition * its_km2);
            height_m[node] = here_m;
            eroded_m[node] += cut_m;
        }
        barrier(CLK_GLOBAL_MEM_FENCE);
    }
}

// `delivered` gathers the load that reaches each root, in m km2.
kernel void settle(global const Batch* batches, global const int* rungs,
                   global const Reach* reaches, global const float* area_km2,
                   global const float* space, global float* carried, global float* height_m,
                   global float* laid_m, global float* delivered) {
    const Batch batch = batches[get_group_id(0)];
    for (int rung = batch.start + batch.rung_count - 1; rung >= batch.start; --rung) {
        FOR_EACH_IN_GROUP(k, rungs[rung], rungs[rung + 1]) {
            const Reach reach = reaches[k];
            const float load = withDonors(carried[k], reach, carried);
            if (rung == batch.start) {
                delivered[reach.node] += load;
                continue;
            }
            const float dropped = min(load, space[k]);
            carried[k] = load - dropped;
            if (dropped > 0) {
                const float thickness_m = dropped / area_km2[reach.node];
                height_m[reach.node] += thickness_m;
                laid_m[reach.node] += thickness_m;
            }
        }
        barrier(CLK_GLOBAL_MEM_FENCE);
    }
}
