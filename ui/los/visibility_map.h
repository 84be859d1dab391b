#pragma once

#include "core/vasl/los/survey.h"
#include "ui/los/terrain_model.h"

namespace hexlens {

/// Whether each location can be seen from one, worked out off the UI thread.
class VisibilityMap : public QObject {
    Q_OBJECT

public:
    VisibilityMap(MapPanes& panes, TerrainModel& terrain);

    const TerrainModel& terrain() const { return *m_terrain; }
    bool isOn() const { return m_isOn; }
    bool isSurveying() const { return m_job.isRunning(); }
    void setOn(bool isOn);
    const std::optional<los::End>& eye() const { return m_eye; }
    void setEye(const std::optional<los::End>& eye);
    const std::vector<los::VisibleEnd>& sightings() const { return m_sightings; }

private:
    void forget();
    void survey();

    TerrainModel* m_terrain;
    const MapPanes* m_panes;
    bool m_isOn = false;
    std::optional<los::End> m_eye;
    std::vector<los::VisibleEnd> m_sightings;
    Job m_job;
    bool m_isStale = false; ///< the running survey is not of the present eye or counters
};

} // namespace hexlens
