package io.jarquet.maven.internal.model;

import io.jarquet.maven.internal.coordinates.Gav;
import java.util.List;
import org.apache.maven.model.Model;

/**
 * What the model builder made of one POM.
 *
 * @param lineage the POM, then its parents, nearest first
 * @param problems what was missing or wrong, here or in a parent or an import
 * @param sources see {@link EffectivePom#sources}
 */
record Assembly(
        Model model, List<Gav> lineage, List<String> problems, List<String> conditionalProfiles, List<Gav> sources) {}
