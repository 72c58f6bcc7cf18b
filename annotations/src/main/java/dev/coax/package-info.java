/** The annotations that describe an ontology, its messages and the conversions between them. */
package dev.coax;
