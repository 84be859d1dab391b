#include "core/game/filter_memory.h"

#include "core/game/aliases.h"

namespace hexlens {
namespace {

auto isPassFor(const Viewer& viewer)
{
    return [&viewer](const std::shared_ptr<const FilterPass>& pass) {
        const auto parts = [](const Viewer& of) {
            return std::tie(of.id, of.name, of.side, of.isReferee, of.preferences);
        };
        return parts(pass->viewer) == parts(viewer);
    };
}

} // namespace

std::shared_ptr<const FilterPass> FilterMemory::lastPassFor(const Viewer& viewer) const
{
    const QMutexLocker lock(&m_mutex);
    const auto found = std::ranges::find_if(m_passes, isPassFor(viewer));
    return found == m_passes.end() ? nullptr : *found;
}

void FilterMemory::keep(FilterPass pass)
{
    constexpr qsizetype mostViewers = 4;
    pass.truth.filterMemory.reset(); // or it would own itself
    const auto kept = std::make_shared<const FilterPass>(std::move(pass));
    const QMutexLocker lock(&m_mutex);
    m_passes.removeIf(isPassFor(kept->viewer));
    m_passes.prepend(kept);
    m_passes.resize(std::min(m_passes.size(), mostViewers));
}

QStringList FilterMemory::passwordsOf(const Entities& entities)
{
    const auto count = [this](const Entity* entity, int change) {
        if (entity == nullptr || !entity->isPiece())
            return;
        for (const QString& password : passwordsBorneBy(entity->piece)) {
            m_bearers[password] += change;
            if (m_bearers[password] == 0)
                m_bearers.remove(password);
        }
    };
    const QMutexLocker lock(&m_mutex);
    for (const Handle handle : entities.handlesThatDiffer(m_counted)) {
        count(entities.find(handle), 1);
        count(m_counted.find(handle), -1);
    }
    m_counted = entities;
    return m_bearers.keys();
}

} // namespace hexlens
