// Hillslope creep and rebound: `creep` and `RockUplift::plan`, operation for operation.

float meanAround(global const int* first, global const int* neighbours, global const float* values,
                 int node) {
    float sum = values[node];
    for (int link = first[node]; link < first[node + 1]; ++link) {
        sum += values[neighbours[link]];
    }
    return sum / (float)(first[node + 1] - first[node] + 1);
}

kernel void creep(int items, float myr, global const int* first, global const int* neighbours,
                  global const uchar* outlet, global const uchar* land,
                  global const float* creep_per_myr, global const float* height_m,
                  global float* crept_m) {
    ITEM(node)
    const float here_m = height_m[node];
    const float share = min(creep_per_myr[node] * myr, 1.0f);
    const float moved_m = here_m + (meanAround(first, neighbours, height_m, node) - here_m) * share;
    const float held_m = land[node] ? max(moved_m, min(here_m, kShoreM)) : min(moved_m, here_m);
    crept_m[node] = outlet[node] ? here_m : held_m;
}

kernel void measureLoss(int items, global const float* unworn_m, global const float* rebound_m,
                        global const float* buoyancy, global const float* height_m,
                        global float* lost_m) {
    ITEM(node)
    const float lost = unworn_m[node] + rebound_m[node] - height_m[node];
    lost_m[node] = buoyancy[node] > 0 ? max(lost, 0.0f) : 0;
}

kernel void takeMeans(int items, global const int* first, global const int* neighbours,
                      global const float* values, global float* means) {
    ITEM(node)
    means[node] = meanAround(first, neighbours, values, node);
}

kernel void rebound(int items, float myr, global const float* lost_m, global const float* buoyancy,
                    global const float* summit_m, global const float* own_m_per_myr,
                    global const float* height_m, global float* rebound_m, global float* unworn_m,
                    global float* lift_m_per_myr) {
    ITEM(node)
    const float owed_m = max(
        min(buoyancy[node] * lost_m[node] - rebound_m[node], summit_m[node] - height_m[node]), 0.0f);
    rebound_m[node] += owed_m;
    unworn_m[node] += own_m_per_myr[node] * myr;
    lift_m_per_myr[node] = own_m_per_myr[node] + owed_m / myr;
}
