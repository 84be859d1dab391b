#include "core/play/chance.h"

#include <QRandomGenerator>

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

Chance RecordedChance::fromStart() const
{
    return [source = m_source, given = m_given, next = std::make_shared<std::size_t>()](int bound) {
        if (*next == given->size())
            given->push_back(source(bound));
        return (*given)[(*next)++] % bound;
    };
}

} // namespace hexlens
