#pragma once

#include "core/los/survey.h"
#include "ui/los/terrain_model.h"

namespace hexlens {

/// Shades every location by whether it can be seen from one.
// NOLINTNEXTLINE(misc-multiple-inheritance): the others are interfaces
class VisibilityLayer : public QObject, public MapLayer {
    Q_OBJECT

public:
    VisibilityLayer(const Document& document, TerrainModel& terrain, MapView& view);

    bool isOn() const { return m_isOn; }
    bool isSurveying() const { return m_job.isRunning(); }
    void setOn(bool isOn);
    const std::optional<los::End>& eye() const { return m_eye; }
    void setEye(const std::optional<los::End>& eye);
    const std::vector<los::Sighting>& sightings() const { return m_sightings; }

    void paintUnderPieces(QPainter& painter, const QRectF& visible) const override;
    void paintOverPieces(QPainter& painter, const QRectF& visible) const override;

private:
    void forget();
    void survey();
    void paintHex(QPainter& painter, const los::LosMap& map, std::span<const los::Sighting> stack) const;

    TerrainModel* m_terrain;
    MapView* m_view;
    bool m_isOn = false;
    std::optional<los::End> m_eye;
    std::vector<los::Sighting> m_sightings;
    Job m_job;
    bool m_isStale = false; ///< the running survey is not of the present eye or counters
};

} // namespace hexlens
