#pragma once

namespace craton {

/// Marks work that the author is waiting to see. While any thread holds one, a `Job` that such a
/// thread makes has first call on the workers, and the threads that run other jobs pause between
/// the blocks of their parallel loops. They go on after `patience_ms` at most, so work that
/// turns out to be long starves nothing. The thread that makes one must destroy it.
class RightOfWay {
public:
    explicit RightOfWay(int patience_ms = 250);
    ~RightOfWay();
    RightOfWay(const RightOfWay&) = delete;
    RightOfWay& operator=(const RightOfWay&) = delete;
};

} // namespace craton
