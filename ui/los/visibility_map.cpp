#include "ui/los/visibility_map.h"

namespace hexlens {

VisibilityMap::VisibilityMap(MapPanes& panes, TerrainModel& terrain)
    : QObject(&panes), m_terrain(&terrain), m_panes(&panes)
{
    connect(&terrain, &TerrainModel::mapChanged, this, [this] {
        m_eye.reset();
        forget();
    });
    connect(&panes, &MapPanes::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::Viewpoint)) {
            forget();
            survey();
        }
    });
    connect(&terrain, &TerrainModel::countersChanged, this, &VisibilityMap::survey);
}

void VisibilityMap::setOn(bool isOn)
{
    m_isOn = isOn;
    survey();
}

void VisibilityMap::setEye(const std::optional<los::End>& eye)
{
    if (std::exchange(m_eye, eye) != eye)
        survey();
}

void VisibilityMap::forget()
{
    m_job.cancel();
    if (!std::exchange(m_sightings, {}).empty())
        m_panes->repaintViews();
}

void VisibilityMap::survey()
{
    if (!m_isOn || !m_eye || !m_terrain->map()) {
        forget();
        return;
    }
    // One at a time: were each cancelled by the next, a moving pointer would never see a result.
    m_isStale = m_job.isRunning();
    if (m_isStale)
        return;
    m_job.start([field = m_terrain->field(),
                 eye = *m_eye](const Progress& /*progress*/) { return los::visibilityFrom(*field, eye); },
                [this](std::vector<los::VisibleEnd> sightings) {
                    m_sightings = std::move(sightings);
                    m_panes->repaintViews();
                    if (m_isStale)
                        survey();
                });
}

} // namespace hexlens
