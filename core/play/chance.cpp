#include "core/play/chance.h"

#include <QRandomGenerator>

#include <memory>

namespace hexlens {

Chance systemChance()
{
    return [](int bound) { return QRandomGenerator::system()->bounded(bound); };
}

Chance seededChance(quint32 seed)
{
    return [generator = std::make_shared<QRandomGenerator>(seed)](int bound) {
        return generator->bounded(bound);
    };
}

} // namespace hexlens
