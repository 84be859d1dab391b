#pragma once

#include "core/play/automation/automation.h"

/// Angles, and what lies on which mat.
namespace hexlens {

/// The topmost mat at the place, or within the cargo's reach of it.
std::optional<Handle> matUnder(Automation& play, Handle cargo, const Place& place);
void findMat(Automation& play, Handle cargo);

/// Of one rotation trait, in degrees clockwise.
double angleOf(const Piece& piece, qsizetype trait);
void setAngle(Automation& play, Handle piece, qsizetype trait, double degrees);
/// The sum of the rotations inside a trait, a mat's included.
double angleInside(Automation& play, Handle piece, qsizetype trait);
/// Clockwise about the centre.
QPointF turned(QPointF point, QPointF centre, double degrees);
/// Rounds as Java does, and keeps within the limit on coordinates.
QPoint nearestPoint(QPointF point);

} // namespace hexlens
