#pragma once

#include "core/render/export.h"
#include "ui/window/desk.h"

class QCheckBox;
class QComboBox;
class QMenu;
class QSpinBox;

namespace hexlens {

class FormDialog;

/// Pictures, animations and the piece catalogue, written to files.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(const Desk& desk, QMenu* menu);

private:
    /// The fields that a picture and an animation share.
    struct PictureFields {
        QComboBox* area;
        QSpinBox* zoom;
        QCheckBox* asObserver;
    };
    using Writer = std::function<Result<void>(const QString& path, const Progress& progress)>;

    PictureFields addPictureFields(FormDialog& dialog, bool isAnimation) const;
    ExportOptions optionsOf(const PictureFields& fields) const;
    Viewpoint viewpointOf(const PictureFields& fields) const;
    void exportPicture();
    void exportAnimation();
    void exportCatalog(const QString& ending, const QString& filter);
    void write(const QString& ending, const QString& filter, const Writer& writer);

    Desk m_desk;
};

} // namespace hexlens
