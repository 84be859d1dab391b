#include "core/vasl/los/hex_map.h"

namespace hexlens::los {

void HexMap::setHexes(std::vector<Hex> hexes)
{
    m_hexes = std::move(hexes);
    std::vector<HexId> waiting;
    for (const Hex& first : m_hexes) {
        waiting.push_back(first.id);
        while (!waiting.empty()) {
            const HexId id = waiting.back();
            waiting.pop_back();
            if (id == noHex || m_hexes[id].hillock != noHillock
                || !centreTerrain(m_hexes[id]).is(Feature::Hillock))
                continue;
            m_hexes[id].hillock = first.id;
            m_hasHillocks = true;
            waiting.insert(waiting.end(), m_hexes[id].neighbours.begin(), m_hexes[id].neighbours.end());
        }
    }
}

} // namespace hexlens::los
