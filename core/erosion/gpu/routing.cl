// Flow directions and depressions: the same receivers as `FlowRouter` gives.
//
// Node k's links are first[k] up to first[k + 1]. No kernel relies on the order of its work items,
// and work groups share nothing but atomic counts and minima, so every run gives the same result.

#pragma OPENCL FP_CONTRACT OFF

// Each kernel's first argument is its number of items, which the launch rounds up.
#define ITEM(name)                                                                                 \
    const int name = get_global_id(0);                                                             \
    if (name >= items) {                                                                           \
        return;                                                                                    \
    }

// Puts neighbours in rising order, which is the order of the CPU's sums and ties.
kernel void sortLinks(int items, global const int* first, global int* neighbours,
                      global float* per_km) {
    ITEM(node)
    for (int link = first[node] + 1; link < first[node + 1]; ++link) {
        const int next = neighbours[link];
        const float its_per_km = per_km[link];
        int to = link;
        for (; to > first[node] && neighbours[to - 1] > next; --to) {
            neighbours[to] = neighbours[to - 1];
            per_km[to] = per_km[to - 1];
        }
        neighbours[to] = next;
        per_km[to] = its_per_km;
    }
}

// Each pit starts a chain of its own. All the outlets are one more, numbered `items`.
kernel void descend(int items, global const int* first, global const int* neighbours,
                    global const float* per_km, global const float* height_m,
                    global const uchar* outlet, global int* receiver, global float* down_per_km,
                    global int* chain, global int* pits, global int* counts) {
    ITEM(node)
    int lowest = node;
    float its_per_km = 0;
    if (!outlet[node]) {
        float steepest = 0;
        for (int link = first[node]; link < first[node + 1]; ++link) {
            const float slope = (height_m[node] - height_m[neighbours[link]]) * per_km[link];
            if (slope > steepest) {
                steepest = slope;
                lowest = neighbours[link];
                its_per_km = per_km[link];
            }
        }
    }
    receiver[node] = lowest;
    down_per_km[node] = its_per_km;
    if (lowest == node) {
        chain[node] = outlet[node] ? items : node;
        if (!outlet[node]) {
            pits[atomic_inc(&counts[kPits])] = node;
        }
    }
    if (node == 0) {
        chain[items] = items;
    }
}

// Pointer jumping. `from` may be `foot`: old or new, each value read lies further downstream.
kernel void jumpDown(int items, global const int* from, global int* foot, int most_jumps) {
    ITEM(node)
    int at = from[node];
    for (int jump = 0; jump < most_jumps; ++jump) {
        const int next = from[at];
        if (next == at) {
            break;
        }
        at = next;
    }
    foot[node] = at;
}

// A link between two catchments, seen from its lower-numbered end.
typedef struct {
    int node;
    int link;
    int near_chain;
    int far_chain;
} Pass;

kernel void listPasses(int items, global const int* first, global const int* neighbours,
                       global const int* foot, global const int* chain, global Pass* passes,
                       global int* counts) {
    ITEM(node)
    const int near_chain = chain[foot[node]];
    for (int link = first[node]; link < first[node + 1]; ++link) {
        if (neighbours[link] > node) {
            const int far_chain = chain[foot[neighbours[link]]];
            if (far_chain != near_chain) {
                const Pass pass = {node, link, near_chain, far_chain};
                passes[atomic_inc(&counts[kPasses])] = pass;
            }
        }
    }
}

// Starts a round of Boruvka's method: points each pit at the head of its chain, and forgets that
// chain's lowest pass.
kernel void findHeads(int items, global const int* pits, global int* chain, global uint* lowest) {
    ITEM(k)
    const int pit = pits[k];
    int head = pit;
    while (chain[head] != head) {
        head = chain[head];
    }
    chain[pit] = head;
    for (int part = 0; part < kRankParts; ++part) {
        lowest[kRankParts * pit + part] = UINT_MAX;
    }
}

void offerPass(global uint* lowest, const uint* rank, int part) {
    for (int earlier = 0; earlier < part; ++earlier) {
        if (lowest[earlier] != rank[earlier]) {
            return;
        }
    }
    if (rank[part] < lowest[part]) {
        atomic_min(&lowest[part], rank[part]);
    }
}

// Passes rank by height, then by a scramble of their length, then by number. OpenCL 1.2 has only
// 32-bit atomics, so this runs once for each part.
kernel void rankPasses(int items, int part, int away, global const int* neighbours,
                       global const float* per_km, global const float* height_m,
                       global const int* chain, global Pass* passes, global uint* lowest) {
    ITEM(k)
    Pass pass = passes[k];
    if (part == 0 && pass.near_chain != pass.far_chain) {
        pass.near_chain = chain[pass.near_chain];
        pass.far_chain = chain[pass.far_chain];
        passes[k] = pass;
    }
    if (pass.near_chain == pass.far_chain) {
        return;
    }
    const uint bits = as_uint(max(height_m[pass.node], height_m[neighbours[pass.link]]) + 0.0f);
    const uint rank[kRankParts] = {bits ^ (-(bits >> 31) | 0x80000000u),
                                   as_uint(per_km[pass.link]) * kPassScramble, pass.link};
    if (pass.near_chain != away) {
        offerPass(lowest + kRankParts * pass.near_chain, rank, part);
    }
    if (pass.far_chain != away) {
        offerPass(lowest + kRankParts * pass.far_chain, rank, part);
    }
}

// Each chain spills over its lowest pass, and the path from there to its pit is reversed. Where
// two chains choose the same pass, the higher-numbered spills.
kernel void spill(int items, int away, global const int* neighbours, global const float* per_km,
                  global const Pass* passes, global const uint* lowest, global int* chain,
                  global int* receiver, global float* down_per_km, global int* counts) {
    ITEM(k)
    const Pass pass = passes[k];
    if (pass.near_chain == pass.far_chain) {
        return;
    }
    const bool near_is_full =
        pass.near_chain != away && lowest[kRankParts * (pass.near_chain + 1) - 1] == pass.link;
    const bool far_is_full =
        pass.far_chain != away && lowest[kRankParts * (pass.far_chain + 1) - 1] == pass.link;
    if (!near_is_full && !far_is_full) {
        return;
    }
    const bool outwards = near_is_full && (!far_is_full || pass.near_chain > pass.far_chain);
    chain[outwards ? pass.near_chain : pass.far_chain] =
        outwards ? pass.far_chain : pass.near_chain;
    atomic_inc(&counts[kSpills]);

    int from = outwards ? pass.node : neighbours[pass.link];
    int to = outwards ? neighbours[pass.link] : pass.node;
    float new_per_km = per_km[pass.link];
    while (true) {
        const int below = receiver[from];
        const float old_per_km = down_per_km[from];
        receiver[from] = to;
        down_per_km[from] = new_per_km;
        if (below == from) {
            return;
        }
        to = from;
        from = below;
        new_per_km = old_per_km;
    }
}
