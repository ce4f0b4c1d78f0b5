package dev.gasoline.client;

/** Pointing, forms, emulation, mocks and downloads. */
public interface ActionContract extends ContractFixture {}
