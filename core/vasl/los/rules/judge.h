#pragma once

#include "core/vasl/los/trace.h"

namespace hexlens::los::rules {

/// Decides a line as VASL does, pixel by pixel, and fills in `result`. The ends are two locations whose hexes
/// have LOS data.
void decide(const Battlefield& field, const End& from, const End& to, const TraceOptions& options,
            Trace& result);
/// The same for the exact thread.
void decideExactly(const Battlefield& field, const End& from, const End& to, const TraceOptions& options,
                   Trace& result);

} // namespace hexlens::los::rules
